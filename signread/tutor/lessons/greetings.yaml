version: 1
title: Greetings
about: Meet someone, say how you are, and part.
signs:
  - HELLO
  - HOW-ARE-YOU
  - GOOD
  - BAD
  - HAPPY
  - SAD
  - TIRED
  - SICK
  - FEEL
  - NAME
  - NICE
  - MEET
  - WELCOME
  - PLEASE
  - THANK-YOU
  - SORRY
  - YES
  - NO
  - SEE
  - LATER
  - GOODBYE
sentences:
  - What is your name?
  - Nice to meet you.
