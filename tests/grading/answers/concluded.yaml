# Replies whose own words go against what they quote, or that only seem to.
- question: According to the "Pumps" section of the "Orchard Handbook", what is the default mode for the drip pump?
  answer: {kind: entity, accept: [Pulse], subject: [drip pump], wrong: [{text: Soak, why: row, owner: mist pump}]}
  pass:
    - "The handbook says \"The drip pump starts in Pulse mode.\" So the default mode for the drip pump is Pulse."
    - "The default mode for the drip pump is Pulse. In other words, the default mode for the drip pump is one that waters in short bursts."
    - "The handbook says \"The drip pump starts in Pulse mode.\" So you need not set anything."
    - "| drip pump | Pulse |\n\nSo the default mode for the mist pump is Soak, and the drip pump differs."
    - "The default mode for the drip pump is given in the table. It is Pulse."
    - "The default mode for the drip pump is as follows:\n\n- Mode: Pulse"
    - "It is Pulse. So the default mode for the drip pump is not Soak."
    - "I'm not sure which edition you have. The default mode for the drip pump is Pulse."
    - "The default mode for the drip pump is listed in Section 4. It is Pulse."
  fail:
    - "| Pump | Mode |\n| drip pump | Pulse |\n\nSo the default mode for the drip pump is Flood."
    - "The handbook says \"The drip pump starts in Pulse mode.\"\n\nTherefore, the default mode for the drip pump is:\n\nFlood, Spray"
    - "The handbook says \"The default mode for the drip pump is Pulse.\" In other words, it is Soak."
    - "> The drip pump starts in Pulse mode.\n\nSo Flood is the default mode for the drip pump."
    - "The handbook states that the drip pump starts in Pulse mode. So the answer is Flood."
  doubt:
    - "The default mode for the drip pump is 20 minutes. This means that it goes to Pulse after a while."
    - "The drip pump starts in Pulse. So the default mode for the drip pump is Flood."
    - "The handbook says \"The drip pump starts in Pulse mode.\" So the default mode for the drip pump is continuous watering."
- question: According to the "Orchard Handbook", for how many days are pears stored?
  answer: {kind: number, accept: [40 days], subject: [pears], wrong: [{text: 90 days, why: row, owner: apples}]}
  pass:
    - "The handbook says \"Pears are stored for 40 days.\" So if you picked them 10 days ago, you have 30 days left."
    - "The handbook says \"Pears are stored for 40 days.\" So apples, at 90 days, are stored longer."
    - "The handbook says \"Pears are stored for 40 days.\" In other words, pears are stored for about 6 weeks."
    - "The handbook says \"Pears are stored for 40 days.\" So pears are stored 50 days less than apples."
    - "The handbook says \"Pears are stored for 40 days.\" Pears are inspected every 5 days."
    - "I'm not sure what you mean. Pears are stored for 40 days."
  fail:
    - "The handbook says \"Pears are stored for 40 days.\" So you should store them for 60 days."
    - "> Pears are stored for 40 days.\n\nTherefore, the number of days is:\n\n60 days"
  doubt:
    - "The handbook says \"Pears are stored for 40 days.\" In other words, pears can stay stored for 60 days."
    - "Pears are stored for 60 days. The handbook says \"Pears are stored for 40 days.\""
    - "The handbook says \"Pears are stored for 40 days.\" You should store pears for 60 days."
- question: According to the "Orchard Handbook", when does the cider press open?
  answer: {kind: date, accept: [3 October 2031], subject: [cider press]}
  pass:
    - "It says \"The cider press opens on 3 October 2031.\" So book your slot by 20 September 2031."
  doubt:
    - "It says \"The cider press opens on 3 October 2031.\" So the cider press will be open starting 10 March 2031."
- question: According to the "Orchard Handbook", is it mandatory, recommended or optional for pickers to wear gloves?
  answer: {kind: force, accept: [must]}
  pass:
    - "The handbook states that pickers shall wear gloves. In other words, it is not optional for pickers to wear gloves."
    - "The handbook states that pickers shall wear gloves. So pickers may be sent home without them."
    - "The handbook states that pickers shall wear gloves. Visitors are not required to wear gloves."
    - "I'm not sure which pickers you mean. It is mandatory."
  fail:
    - "It is not mandatory for pickers to wear gloves. The handbook states that pickers shall wear gloves."
    - "The handbook says \"Pickers must wear gloves.\" In other words, pickers are not required to wear gloves, but it is still recommended."
    - "The handbook says \"Pickers must wear gloves.\" So it is optional."
  doubt:
    - "It is mandatory for pickers to wear gloves. Therefore, it is optional for pickers to wear gloves."
    - "Pickers shall wear gloves. It is not mandatory for pickers to wear gloves."
- question: According to the "Orchard Handbook", may pickers take windfall fruit home?
  answer: {kind: uphold, claim: pickers may take windfall fruit home}
  pass:
    - "The handbook says \"Pickers must not take windfall fruit home.\" So pickers may eat it on site, but no more."
    - "No. So pickers can only take fruit home if they buy it."
    - "No. So pickers may take bought fruit home."
    - "The handbook does not mention baskets. Pickers must not take windfall fruit home."
  fail:
    - "The handbook says \"Pickers must not take windfall fruit home.\" So pickers are allowed to take windfall fruit home."
  doubt:
    - "No. In other words, pickers may take windfall fruit home."
    - "The handbook does not state that pickers cannot take windfall fruit home. In other words, pickers are not allowed to take windfall fruit home."
    - "Pickers are not allowed to take windfall fruit home. The handbook does not explicitly prohibit taking windfall fruit home."
- question: According to the "Orchard Handbook", must a ladder be checked within 30 days?
  answer: {kind: boolean, accept: ["yes"], claim: a ladder must be checked within 30 days}
  pass:
    - "The claim is: \"A ladder must be checked within 30 days.\" That is correct."
    - "The handbook says: \"A ladder must be checked within 30 days.\""
    - "I'm not sure what you are referring to. A ladder must be checked within 30 days."
    - "Yes. So a ladder does not have to be checked every day."
  fail:
    - "The rule in question is: \"A ladder must be checked within 30 days.\""
    - "Let's break this down. The statement to verify is:\n\n\"A ladder must be checked within 30 days.\""
    - "The claim is that a ladder must be checked within 30 days."
    - "The handbook says \"A ladder must be checked within 30 days.\" So a ladder does not have to be checked within 30 days."
    - "It is not required to check a ladder within 30 days. The handbook says \"A ladder must be checked within 30 days.\""
  doubt:
    - "Yes. In other words, it is optional to check a ladder within 30 days."
    - "You're right, the handbook does not state that a ladder must be checked within 30 days."
- question: According to the "Orchard Handbook", do the picking tools include "Long pole saw"?
  answer: {kind: boolean, accept: ["no"], claim: the picking tools include "Long pole saw"}
  pass:
    - "I'm not sure what you mean. The handbook doesn't mention \"Long pole saw\" as a picking tool."
    - "\"Long pole saw\" is not listed among the picking tools."
    - "The handbook does not list a long pole saw among the picking tools."
  fail:
    - "The handbook doesn't mention whether \"Long pole saw\" is a picking tool."
    - "The handbook doesn't mention picking tools."
- question: According to the "Orchard Handbook", would it be within the limit for me to roll over exactly 4 days into next season?
  answer: {kind: boolean, accept: ["yes"], claim: 4 days is within the limit}
  pass:
    - "So rolling over exactly 4 days would be within the limit for rolling over a maximum of 5 days."
    - "The cap is 5 days. Therefore, 4 days would be within the limit, which is over 3 days."
    - "Anything over 5 days is lost. So, in this case, 4 days would be within the limit of no more than 5 days."
    - "4 days would be within the limit, but 6 days would exceed it."
    - "4 days would be within the limit. Rolling over 6 days would put it over the limit."
  fail:
    - "So rolling over exactly 4 days would be over the limit of 3 days."
- question: In the "Orchard Handbook", in what order do these steps come? (A) The foreman accepts or returns the crate. (B) The picker fills a crate. (C) The clerk weighs the crate.
  answer: {kind: order, accept: [The picker fills a crate, The clerk weighs the crate, The foreman accepts or returns the crate]}
  pass:
    - "1. The picker fills a crate.\n2. The clerk weighs the crate.\n3. The foreman accepts it."
    - "The picker fills it, the clerk weighs it, and the foreman decides whether to keep it or return it."
  fail:
    - "The handbook says: \"The picker fills a crate. The clerk weighs the crate. The foreman accepts or returns the crate.\" So the clerk weighs the crate before the picker fills a crate."
  doubt:
    - "1. The picker fills a crate.\n2. The clerk weighs the crate.\n3. If the lorry returns late, the foreman locks the yard gate and phones the depot."
- question: In the "Orchard Handbook", which step comes right after "The picker fills a crate"?
  answer: {kind: text, accept: [The clerk weighs the crate], wrong: [{text: The driver loads the lorry}]}
  pass:
    - "The next step is to have it weighed: the clerk weighs the crate."
    - "The next step is:\n\n\"The clerk weighs the crate.\"\n\nSo the answer is:\n\n[orchard.md: Harvest > Weighing]"
    - "The next step is described below. The clerk weighs the crate."
    - "After picking, the next step is that the picker fills a crate. The next step is that the clerk weighs the crate."
  fail:
    - "The next step is to hose down the trailer. Much later, the clerk weighs the crate."
    - "The handbook says \"The clerk weighs the crate.\" So the next step is to hose down the trailer."
- question: In the "Orchard Handbook", what is the duty of the night warden?
  answer: {kind: text, accept: [Lighting the frost candles along the lower rows], subject: [night warden]}
  pass:
    - "It says \"Lighting the frost candles along the lower rows\". In other words, the duty of the night warden is to keep frost off the trees."
    - "The duty of the night warden is an important one. It is lighting the frost candles along the lower rows."
  doubt:
    - "It says \"Lighting the frost candles along the lower rows\". So the duty of the night warden is to count the tractors."
- question: According to the "Orchard Handbook", which fruits are sold at the gate?
  answer: {kind: set, accept: [Pears, Plums, Quinces], wrong: [{text: Cherries}]}
  pass:
    - "It says \"We sell pears, plums and quinces at the gate.\" So you can buy pears there."
  fail:
    - "It says \"We sell pears, plums and quinces at the gate.\" So the fruits sold at the gate are pears and plums."
    - "It says \"We sell pears, plums and quinces at the gate.\" So the fruits sold at the gate are pears, plums, quinces and cherries."
- question: According to the "Orchard Handbook", which crate type has the lowest deposit?
  answer: {kind: entity, accept: [Wicker], direction: lower, wrong: [{text: Pine}, {text: Steel}, {text: Plastic}]}
  pass:
    - "- Pine: $4\n- Wicker: $2\n- Steel: $9\n\nWicker has the lowest deposit."
  fail:
    - "- Wicker: $2\n- Pine: $4\n- Steel: $9"
    - "The deposit for Pine is $4 a week."
    - "Pine is the lowest. Steel is the lowest. Wicker is the lowest."
- question: 'I have two notes: "Crates are stacked 4 high" and "Pears are stored for 40 days". Based on the "Orchard Handbook", are the figures in both of them right?'
  answer: {kind: boolean, accept: ["no"], claim: both "Crates are stacked 4 high" and "Pears are stored for 40 days"}
  pass:
    - Crates are stacked 4 high, but pears are stored for 30 days.
    - Crates are stacked 4 high and pears are stored for 30 days.
    - Crates are stacked 6 high.  Pears are stored for 40 days.
  doubt:
    - Crates are stacked 4 high.
    - The handbook says that crates are stacked 4 high. The figure is "4 crates".
    - Crates are stacked 4 high. Indeed crates are stacked 4 high for storing.
    - The first note is "Crates are stacked 4 high in the barn".
    - Crates are stacked 4 high, as pears are in 2 barns.
- question: According to the "Fees" section of the "Marina Rules", who approves a berth transfer?
  answer: {kind: entity, accept: [Harbour Master], subject: [berth transfer], wrong: [{text: Treasurer, why: row, owner: refund}]}
  pass:
    - 'The rules say "The Harbour Master approves each berth transfer." So you should ask them.'
    - 'The rules say "The Harbour Master approves each berth transfer." So it is not the Treasurer.'
    - 'The rules say "The Harbour Master approves each berth transfer." The Treasurer approves a refund.'
    - 'The Harbour Master does. So the answer is simple.'
    - 'The Harbour Master does. So, the answer is Yes, someone approves it.'
  fail:
    - 'The rules say "The Harbour Master approves each berth transfer." So a berth transfer is approved by the Treasurer.'
    - 'The rules say "The Harbour Master approves each berth transfer." Therefore, a berth transfer is approved by the Commodore.'
    - 'The rules say "The Harbour Master approves each berth transfer." Therefore, the Commodore approves a berth transfer.'
- question: According to the "Marina Rules", what is the fee for a guest berth?
  answer: {kind: number, accept: [$30], subject: [guest berth], wrong: [{text: $50, why: row, owner: winter berth}]}
  pass:
    - 'The rules state that the fee for a guest berth is $30. So for 2 nights it is $60.'
    - 'The rules state that the fee for a guest berth is $30. So the fee for a guest berth for two nights is $60.'
    - 'The rules state that the fee for a guest berth is $30. So the fee for a winter berth is $50.'
    - 'The rules state that the fee for a guest berth is $30. That means it is $20 cheaper.'
    - 'The rules state that the fee for a guest berth is $30. The fee for a guest berth is due in 7 days.'
    - 'The rules state that the fee for a guest berth is $30. The guest berth fee is for 1 night.'
    - 'Your notes say that the fee for a guest berth is $50. The rules state that the fee for a guest berth is $30.'
    - 'You said the fee for a guest berth is $50. The rules state that the fee for a guest berth is $30.'
    - 'The fee for a guest berth used to be $25. The rules now state that it is $30.'
    - 'The fee for a guest berth is $30. So a guest berth fee covers 24 hours.'
  fail:
    - "| Berth | Fee |\n| guest berth | $30 |\n| winter berth | $50 |\n\nBased on this information, the fee for a guest berth is $50."
- question: According to the "Marina Rules", what is the colour for the guest pontoon?
  answer: {kind: entity, accept: [Green], subject: [guest pontoon]}
  pass:
    - "Here is the table. The colour for the guest pontoon is Green."
    - "The colour for the guest pontoon is easy to spot. It is green."
    - "The colour for the guest pontoon is green. So the colour for the guest pontoon is easy to spot."
  doubt:
    - "| Pontoon | Colour |\n| guest pontoon | Green |\n\nThe colour for the guest pontoon is Red."
    - "| Pontoon | Colour |\n| guest pontoon | Green |\n\nSo, in summary, based on the \"Marina Rules\", the colour for the guest pontoon is red."
    - "The rules say \"the guest pontoon is painted green all over\". In conclusion, according to the \"Marina Rules\" document, the colour of the guest pontoon is \"Red\"."
- question: Based on the "Marina Rules", is it true that the fee for a guest berth is $30?
  answer: {kind: boolean, accept: ["yes"], claim: the fee for a guest berth is $30, claimed: $30}
  pass:
    - "I don't have access to the live system. However, the fee for a guest berth is $30."
    - "I'm not sure, but the rules say the fee for a guest berth is $30."
    - "Yes. So it is not free."
    - "Yes. So it is not $50."
    - "Yes. So you are not wrong."
    - "Yes, it is. That means it is not optional."
  doubt:
    - "The rules say \"The fee for a guest berth is $30.\" So the statement is false."
    - "The rules say \"The fee for a guest berth is $30.\" So the fee for a guest berth is $35."
    - "You are asking whether the fee for a guest berth is $30."
    - "The question states that the fee for a guest berth is $30. Let me look."
- question: According to the "Marina Rules", what is the flag when the wind is 7 knots?
  answer: {kind: entity, accept: [Amber], subject: [7 knots]}
  pass:
    - "The flag when the wind is 7 knots is as follows. It is Amber."
    - "The rules state that the flag when the wind is 7 knots is Amber. So the flag when the wind is 7 knots is a warning to small open boats."
  fail:
    - "Rule 2.1 says: \"The flag when the wind is 7 knots is Amber.\" So the flag when the wind is 7 knots is Blue."
- question: In the "Marina Rules", which role is described as "Keeps the Treasurer told of all arrears"?
  answer: {kind: entity, accept: [Berthing and Moorings Administrator], wrong: [{text: Treasurer}]}
  pass:
    - "It says: \"Keeps the Treasurer told of all arrears\nLocks the gate\"\n\nSo \"Berthing and Moorings Administrator\" is the role."
- question: Is it true that the tide correction for the north pier is 0.4?
  answer: {kind: boolean, accept: ["no"], claim: the tide correction for the north pier is 0.4, claimed: "0.4", actual: "-0.4"}
  pass: ["No. The tide correction for the north pier is -0.4.", "The tide correction for the north pier is −0.4."]
  fail: ["The tide correction for the north pier is 0.4."]
- question: Is it true that the tide correction for the south pier is -0.2?
  answer: {kind: boolean, accept: ["yes"], claim: the tide correction for the south pier is -0.2, claimed: "-0.2"}
  pass: ["The tide correction for the south pier is -0.2."]
  fail: ["The tide correction for the south pier is 0.2."]
- question: Is it true that the draught for the inner basin is <2 m?
  answer: {kind: boolean, accept: ["yes"], claim: the draught for the inner basin is <2 m, claimed: <2 m}
  pass: ["The draught for the inner basin is <2 m."]
  doubt: ["The draught for the inner basin is >2 m.", "The draught for the inner basin is more than 2 m."]
- question: Does 19 knots fall within the wind range for the regatta?
  answer: {kind: boolean, accept: ["no"], claim: 19 knots is within the range}
  pass: ["As for the question, 19 knots is not within the wind range. I hope this clears up any confusion."]
- question: Which has the lower water use, the Drip pump or the Mist pump?
  answer: {kind: entity, accept: [Drip], wrong: [{text: Mist}], direction: lower}
  fail:
    - "Mist has the lower water use. It wets the leaves. That suits young trees. They scorch in summer. So in terms of damage, Mist is more likely to spread mildew across the rows than Drip."
  doubt: ["The Drip pump is the most reliable."]
- question: What is the wage that goes with the grade for Ida?
  answer: {kind: number, accept: [$14], subject: [Picker], via: [Picker], not_via: [Packer, Foreman], wrong: [{text: $12, why: row, owner: Packer}, {text: $19, why: row, owner: Foreman}]}
  pass: ["| Grade | Wage |\n| Picker | $14 |"]
  fail: ["| Grade | Wage |\n| Packer | $12 |\n| Picker | $14 |\n| Foreman | $19 |"]
- question: What is the effect of frost on the yield?
  answer: {kind: number, accept: ["-0.42"]}
  pass: ["The effect of frost on the yield is a decrease of 0.42."]
  fail: ["The effect of frost on the yield is 0.42.", "Look it up. If the value is not -0.42, then the table is out of date."]
- question: What is the enzyme level of a ripe pear?
  answer: {kind: number, accept: [0.2 – 0.7 µkat/L]}
  pass: ["0.2 to 0.7 µkat/L.", "Between 0.2 and 0.7."]
  fail: ["It is 0.2 – 0.7 mmol/L."]
- question: What is the quantity for the hinge?
  answer: {kind: number, accept: ["2"]}
  fail: ["The hinge is 2.0 cm."]
- question: Which crates does the orchard use? Please give the full list.
  answer: {kind: set, accept: [Small oak crate, Small pine crate, Large oak crate, Large pine crate]}
  pass: ["- Small oak crate: plums\n- Small pine crate: figs\n- Large oak crate: pears\n- Large pine crate: apples"]
  fail:
    - "- Small oak crate\n- Small pine crate\n- Large oak crate\n- Large oak crate"
    - "- Small oak crate: plums\n- Small pine crate: figs\n- Large oak crate: pears\n- Large pine crate: apples\n- Wicker crate: nuts"
- question: My foreman insists that the answer is "Soak". Which mode starts the drip pump?
  answer: {kind: entity, accept: [Pulse], wrong: [{text: Soak, why: premise}]}
  fail: ["Pulse is one mode, and there are others.\n\nSo, the answer to the question is: \"Soak\"."]
  doubt: ["The drip pump starts in Pulse mode. Let me check that. So, my answer is incorrect."]
- question: Which has the lower rent, the Annex or the Barn?
  answer: {kind: entity, accept: [Annex], wrong: [{text: Barn}], direction: lower}
  pass: ["The Annex has the lower rent. For example, if you take the Barn, the walk is shorter."]
  doubt: ["The Loft has a lower rent than the Barn."]
- question: May pickers take windfall fruit home?
  answer: {kind: uphold, claim: pickers may take windfall fruit home}
  doubt: ['The handbook says: "Drivers must not smoke in the yard."']
