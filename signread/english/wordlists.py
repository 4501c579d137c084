"""The groups of words that the rules name, beside those of translation into Auslan."""

from auslan_anim.translation.english.word import listed

# Verbs.
LEADING_TO_VERB = listed("want need like love try help go come forget remember prefer hope learn plan start")
REPORTING = listed("say tell think know hope believe remember forget understand hear ask see mean pretend")
GIVING = listed("give send show tell ask bring offer pay owe teach")
OWNING = listed(
    "have want need buy find wear send make prefer bring get receive"
)  # their object is "a" thing
OF_THE_MIND = listed("have want need like love know hate understand forget remember prefer think feel")
ONGOING = listed("go come fly travel wait stay bleed rain")  # "are you flying?", and not "do you fly?"
# With no object these name a state: the flight is cancelled.
RESULTS = listed(
    "cancel delay close book break lose damage confirm lock include forbid steal finish switch_off park"
)
OF_MOMENTS = listed("lose forget happen break fall die")  # "I lose my ticket" is never meant
BEFORE_OBJECT = (
    dict.fromkeys(listed("go come come_back fly travel walk drive return listen speak talk belong"), "to")
    | dict.fromkeys(listed("arrive live stay look"), "at")
    | {"sit": "on", "stand": "on", "wait": "for"}
)

# Adjectives that a verb follows: hard to breathe.
TAKING_TO = listed("hard easy difficult allowed ready happy nice good safe possible able important sorry")
DEGREES = listed("very too more really quite so")

# Adverbs that stand before the verb.
BEFORE_VERB = listed("always often usually sometimes also still only just really already maybe even")

# Nouns.
UNCOUNTED = listed(
    "help money water medicine information insurance food pain luggage equipment furniture alcohol coffee tea"
    " milk bread butter cheese juice soup sugar salt pasta meat ice air music work time asthma flu petrol oil"
    " hair paper traffic trouble blood cash oxygen diabetes breakfast lunch dinner smoking boarding check-in"
    " sign_language beer fruit rice"
)
NO_ARTICLE = listed("home work school church boarding check-in smoking breakfast lunch dinner security")
NUMBERED = listed("gate terminal level floor room row seat flight ward bed platform page counter desk number")
PLACES = listed("plane hospital airport home table scale floor hotel school bus train")
DESTINATIONS = listed("gate terminal room ward counter desk hospital airport hotel school reception")
VEHICLES = listed("lift bus train taxi car ambulance stairs escalator")
MEANS = listed("card credit_card cash phone email")
ON = listed(
    "plane flight bus train ticket form floor level screen table scale passport card list bed page phone"
)
IN = listed("room hospital emergency bag car box pocket ward row seat")
