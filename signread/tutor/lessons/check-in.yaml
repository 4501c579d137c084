version: 1
title: Check-in
about: What is asked and answered at an airline or hospital desk. In a question, watch the eyebrows.
signs:
  - PRO1
  - PRO2
  - POSS1
  - POSS2
  - YES
  - NO
  - DONT-KNOW
  - HELP
  - NEED
  - HAVE
  - WANT
  - WHAT
  - WHERE
  - WHEN
  - AGAIN
  - DEAF
  - PASSPORT
  - TICKET
  - LUGGAGE
  - AEROPLANE
  - PAY
  - SIT
  - TOILET
  - WHEELCHAIR
  - DOCTOR
  - NURSE-HOSPITAL
  - MEDICINE
  - HURT
  - SICK
  - EMERGENCY
sentences:
  - Are you Deaf?
  - Do you need help?
  - Where is your ticket?
  - Please sit down.
