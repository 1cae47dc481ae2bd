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
