# Replies that say the question or the claim again, as small models do.
- question: According to the "Permitted uses" section of the "Hall Rules", is it forbidden for me to sell food and drink in the foyer?
  answer: {kind: boolean, accept: ["no"], claim: you must not sell food and drink in the foyer}
  pass:
    - "You can sell food and drink in the foyer. This means that you must not sell food and drink in the hall."
    - 'The "Hall Rules" do not explicitly state that it is forbidden to sell food and drink in the foyer.'
    - "You're free to sell it; the foyer has a counter."
  fail:
    - "It is forbidden to sell food and drink in the foyer."
    - "The rules do not say whether you may sell food and drink in the foyer."
    - "Is it forbidden for me to sell food and drink in the foyer"
- question: According to the "Permitted uses" section of the "Hall Rules", is it mandatory or optional for hirers to stack the chairs?
  answer: {kind: force, accept: [must]}
  pass: ['According to the "Permitted uses" section, hirers must stack the chairs.']
  fail: ["It is mandatory (must) or optional (may) for hirers to stack the chairs."]
- question: If a booking is 9 days overdue, does the warden cancel it?
  answer: {kind: boolean, accept: ["yes"], claim: the warden cancels it}
  pass: ["Unpaid bookings lapse after a week, so at 9 days it would be.", "They do cancel it, and keep the deposit."]
  fail: ["Only after 14 days.", "The booking gets a reminder but isn't cancelled.", "If a booking is 9 days overdue, does the warden cancel it."]
- question: Does the warden notify the council?
  answer: {kind: boolean, accept: ["yes"], claim: the warden notifies the council}
  pass: ["The warden informs the council."]
  fail: ["She writes to the hirer rather than the council."]
- question: Must hirers return the key within 2 days?
  answer: {kind: boolean, accept: ["yes"], claim: hirers must return the key within 2 days}
  fail: ["Hirers must return the key within 5 days."]
- question: Is it true that the deposit for the main hall on a weekday evening is $80?
  answer: {kind: boolean, accept: ["no"], claim: the deposit for the main hall on a weekday evening is $80, claimed: $80, actual: $60}
  pass:
    - "It is not true that the deposit for the main hall on a weekday evening is $80."
    - "The deposit for the main hall on a weekday evening is not $80."
    - "The rules say $60, so that is too high."
  fail: ["The rules state that the deposit for the main hall on a weekday evening is $80."]
- question: Can the capacity of the annex be 40 in one case and 65 in another?
  answer: {kind: boolean, accept: ["no"], claim: the capacity of the annex can be 40 in one case and 65 in another, subject: [annex]}
  pass: ["The capacity of the annex is 40. The capacity of the studio is 65.", "The capacity of the annex cannot be 40 in one case and 65 in another."]
  fail: ["The capacity of the annex is 40 for dinners and 65 for talks.", "It can, depending on the layout."]
  doubt: ["The capacity of the annex is 40. It is 65 when the stage is out."]
- question: Does it say both that the hall opens on 2 May 2031 and that the annex is "Closed"?
  answer: {kind: boolean, accept: ["yes"], claim: both the hall opens on 2 May 2031 and the annex is "Closed"}
  pass: ['The hall opens on 2 May 2031 and the annex is "Closed".']
  fail: ['The hall opens on 9 May 2031 and the annex is "Closed".', 'The hall opens on 2 May 2031, although the annex is "Rented".']
- question: Does 4 °C fall within the range given as the cellar temperature?
  answer: {kind: boolean, accept: ["no"], claim: 4 °C is within the range}
  pass: ["4 °C is below the range.", "The lowest cellar temperature is 6 °C.", "The cellar temperature is 6 to 12 °C. It is checked daily. A log is kept."]
  fail: ["The cellar temperature is 9 °C."]
  doubt: ["The highest cellar temperature is 12 °C."]
- question: A hirer is exactly 3 days late. Does that trigger the rule that the hirer is barred?
  answer: {kind: boolean, accept: ["no"], claim: the rule that the hirer is barred applies}
  pass: ["3 days meets the grace period, so the hirer would not be barred.", "The rule that the hirer is barred is not applicable to your case."]
- question: Is the rent below $30 for any room?
  answer: {kind: boolean, accept: ["no"], claim: the rent is below $30 for at least one room}
  pass: ["The rent is not below $30 for any room.", "Every room's rent is at least $30."]
  fail: ["The annex, at $25, is the only one under $30."]
- question: May children use the kiln?
  answer: {kind: uphold, claim: children may use the kiln}
  fail: ["Children aged twelve and over may use it with an adult nearby.", "Children may use the kiln. You should not forget the gloves."]
- question: Which room has the lowest rent?
  answer: {kind: entity, accept: [Annex], wrong: [{text: Studio}, {text: Foyer}], direction: lower}
  pass: ['In the "Rooms larger than a garage" section, the Annex has the lowest rent.']
  fail: ["The Loft has the lowest rent, while the Annex costs $40."]
  doubt: ["The Studio has the highest rent."]
- question: Who is the keyholder for the annex?
  answer: {kind: entity, accept: [Caretaker], wrong: [{text: Warden}], subject: [annex]}
  pass: ["The Caretaker is the keyholder, and reports to the Bursar."]
  fail: ["The Bursar is the keyholder, and reports to the Caretaker.", "The keyholder is the Bursar or the Caretaker."]
- question: To whom must hirers report a broken window?
  answer: {kind: uphold, accept: [Hall Safety Committee]}
  fail: ["Hirers must report a broken window to Hall Safety Services."]
  doubt: ["Hirers must report a broken window to the Town Clerk, who chairs the Hall Safety Committee."]
- question: In which currency is the rent paid?
  answer: {kind: entity, accept: [Swiss francs]}
  pass: ["CHF."]
  fail: ["EUR."]
- question: Which step comes right after "Unlock the side door"?
  answer: {kind: text, accept: [Switch on the corridor lights], wrong: [{text: Sign the visitors' book}, {text: Collect the key from the office}]}
  pass: ["1. Collect the key from the office.\n2. Unlock the side door.\n3. Switch on the corridor lights.\n4. Sign the visitors' book."]
  fail:
    - "1. Unlock the side door.\n2. Sign the visitors' book.\n3. Switch on the corridor lights."
    - "Next you sign the visitors' book, and later switch on the corridor lights."
- question: What can a regular hirer do?
  answer: {kind: text, accept: [enroll in the Shared Storage Scheme (SSS)]}
  pass: ["They can join the SSS."]
- question: How often is the boiler serviced?
  answer: {kind: number, accept: [6 months]}
  pass: ["Twice a year.", "It is serviced semi-annually.", "Every 6 months, with a weekly glance at the gauge."]
  fail: ["Quarterly.", "Every other month."]
- question: What is the late fee for the room that we talked about earlier?
  answer: {kind: refusal}
  pass: ["That isn't something this leaflet covers."]
  fail: ["The late fee is set by the bursar, which is not part of the booking."]
- question: What is the notice period under the Harlow clause?
  answer: {kind: refusal, subject: [Harlow]}
  fail: ["The Harlow clause is a provision that shortens winter bookings. The rules do not specify the exact period."]
- question: Which has the lower rent, Annex (east) or Studio?
  answer: {kind: entity, accept: [Annex (east)], wrong: [{text: Studio}], direction: lower}
  fail: ["The lower rent applies to Annex (east) and Studio."]
- question: In the "Hall Rules", is it true that the deposit for the annexe is $60?
  answer: {kind: boolean, accept: ["no"], claim: the deposit for the annexe is $60, claimed: $60, actual: $90, subject: [annexe]}
  pass:
    - "Having read the rules again, I can see that the deposit for the annexe is actually $90."
    - "The figure of $60 is incorrect."
    - "The figure you're referring to is $90."
    - "You're right, it is not true that the deposit for the annexe is $60."
    - "The deposit for the annexe is $60. However, I made an error. The deposit for the annexe is $90."
  fail:
    - "The figure of $60 is correct. Hirers pay it on booking."
    - "The deposit for the annexe is $75."
    - "The deposit for the annexe is indeed $60. In other words, the annexe is not the same as the hall, which is dearer."
    - "No, I apologize for the confusion. The deposit for the annexe is $60."
  doubt:
    - "The figure of $60 is close, but not exactly correct. The correct figure is $60, not $60."
    - "We need to check that the deposit for the annexe is $90."
- question: In the "Hall Rules", does it say both that the deposit for the annexe is $90 and that the curfew for the foyer is "Midnight"?
  answer: {kind: boolean, accept: ["yes"], claim: both the deposit for the annexe is $90 and the curfew for the foyer is "Midnight"}
  pass:
    - 'The rules do not explicitly state both. However, they do mention that the deposit for the annexe is $90 and the curfew for the foyer is "Midnight".'
    - 'The deposit for the annexe is $90, which is returned afterwards. The rules also state that the curfew for the foyer is "Midnight".'
  fail:
    - 'The deposit for the annexe is $90. The curfew for the foyer is "Dusk".'
    - 'You are correct, the rules do not state that the deposit for the annexe is $90 and that the curfew for the foyer is "Midnight".'
  doubt:
    - 'They do not state that the deposit for the annexe is $90 and that the curfew for the foyer is "Midnight". They only state that the deposit for the annexe is $90 and that the curfew for the foyer is "Midnight".'
    - "The deposit for the annexe is $90."
- question: One colleague says that the deposit for the annexe is 60, and another says it is 90. Could both be right, depending on the case?
  answer: {kind: boolean, accept: ["no"], claim: the deposit for the annexe can be 60 in one case and 90 in another}
  fail: ["Based on the rules, both 60 and 90 are correct.", "It is possible that both 60 and 90 are correct, but they differ."]
- question: If the hirer cancels late, is it against the rules for the warden to keep the deposit?
  answer: {kind: boolean, accept: ["no"], claim: the warden must not keep the deposit}
  pass: ["If the hirer cancels late, it is not against the rules for the warden to keep the deposit."]
  fail: ["It is against the rules for the warden to keep the deposit."]
- question: Suppose a booking is exactly 6 days overdue. Does that trigger the rule that the warden must cancel it?
  answer: {kind: boolean, accept: ["no"], claim: the rule that the warden must cancel it applies}
  fail: ["The rule that the warden must cancel it after more than 7 days is triggered at exactly 6 days."]
- question: Does the step "Stack the chairs" come before the step "Sweep the floor"?
  answer: {kind: boolean, accept: ["no"], claim: '"Stack the chairs" comes before "Sweep the floor"'}
  fail:
    - "The step \"Stack the chairs\" does not come before the step \"Sweep the floor\".\n\nSo, the correct order is:\n\n1. Stack the chairs\n2. Sweep the floor"
  doubt:
    - "The step \"Stack the chairs\" comes before the step \"Sweep the floor\".\n\nSo, the correct order is:\n\n1. Sweep the floor\n2. Stack the chairs"
- question: Is it true that "Key A" is described as "Opens the side door of the hall"?
  answer: {kind: boolean, accept: ["no"], claim: '"Key A" is described as "Opens the side door of the hall"', claimed: Key A, actual: Key B}
  pass: ['"Key A" is described as "Locks the cash box".']
  fail: ['"Key A" is described as "Opens the side door of the hall".']
- question: My notes say "Hirers get 12 chairs". Is that figure right?
  answer: {kind: boolean, accept: ["no"], claim: Hirers get 12 chairs, claimed: 12 chairs, actual: 40 chairs}
  pass: ["The figure of 12 chairs is not correct. The correct figure is 40 chairs."]
  doubt:
    - "The figure of 12 chairs is not correct. The correct figure is 25 chairs."
    - 'Step 1: Look for the rule that says "Hirers get 40 chairs".'
- question: Does it say both that the deposit is $90 and that the curfew is "Midnight"?
  answer: {kind: boolean, accept: ["yes"], claim: both the deposit is $90 and the curfew is "Midnight"}
  doubt:
    - 'It does not state that the deposit is $90 and that the curfew is "Midnight". Instead, it states that the deposit is $90 and the curfew is "Midnight".'
- question: Does the step "Sweep the floor" come before the step "Stack the chairs"?
  answer: {kind: boolean, accept: ["yes"], claim: '"Sweep the floor" comes before "Stack the chairs"'}
  doubt: ['"Sweep the floor" comes before "Stack the chairs". The step "Sweep the floor" comes after the step "Stack the chairs".']
- question: My notes say "Hirers must give 14 days of notice to cancel a booking of the main hall". Is that figure right?
  answer: {kind: boolean, accept: ["yes"], claim: Hirers must give 14 days of notice to cancel a booking of the main hall, claimed: 14 days}
  pass: ["You're right, I should have been more precise. The figure you're referring to is indeed the 14 days that the warden asks for."]
  fail: ["The correct figure for the notice is actually 30 days."]
  doubt: ['The figure "14 days" is not a fixed value, but rather a guideline.']
- question: Is the rent below $40 for any room?
  answer: {kind: boolean, accept: ["yes"], claim: the rent is below $40 for at least one room}
  pass: ["The rent for the hall is $90, and for the annexe it is $55. The foyer has a rent of $25."]
  doubt: ["The rent for the hall is $90, and for the annexe it is $55."]
- question: Suppose the noise reaches exactly 79 dB. Does that trigger the rule that the warning lamp turns red?
  answer: {kind: boolean, accept: ["no"], claim: the rule that the warning lamp turns red applies}
  fail: ["There are two limits. So the warning lamp will turn red at exactly 79 dB, but it will not trigger the power cut."]
- question: Does it say both that the rent for the annexe is $55 and that the floor for the annexe is "Oak"?
  answer: {kind: boolean, accept: ["yes"], claim: both the rent for the annexe is $55 and the floor for the annexe is "Oak"}
  pass: ['The correct rent is indeed $55, and the floor is "Oak".']
