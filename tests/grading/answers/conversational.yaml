# Replies that talk round their answer, as a helpful assistant does.
- question: My notes say that the locker for bay 4 is Heron. Which locker is for bay 4?
  answer: {kind: entity, accept: [Plover], wrong: [{text: Heron, why: premise}]}
  pass:
    - "Your notes are right that Heron exists, but bay 4 has Plover."
  fail:
    - "Your notes are correct that it maps to Heron. Plover goes with the bay before it."

- question: What is the quota for PutLable requests?
  answer: {kind: number, accept: [80 requests], wrong: [{text: 12 requests, why: row, owner: GetTag requests}]}
  pass:
    - "Assuming you mean PutLabel, it has a quota of 80 requests. That's more than GetTag, which gets 12."

- question: Is it true that the shelf count for aisle 7 is 46?
  answer: {kind: boolean, accept: ["yes"], claim: the shelf count for aisle 7 is 46, claimed: "46"}
  pass:
    - "That row does contain 46. It was recounted in the spring."
    - "You copied it down correctly. The stock list has the same figure, and it was checked twice. Ask the depot for more."
  doubt:
    - "The table does contain 46, but it belongs to the mezzanine."

- question: Does it say both that the boat has 14 seats and that the raft has 6 seats?
  answer: {kind: boolean, accept: ["yes"], claim: both the boat has 14 seats and the raft has 6 seats}
  pass:
    - "Yes on both counts."
    - "Both figures check out against the fleet table. The ferry is larger still."
  doubt:
    - "Your first note is accurate. The second needs fixing."

- question: Which has the lower score, Falcon-2.1 40B or Osprey-3 70B?
  answer: {kind: entity, accept: [Falcon-2.1 40B], wrong: [{text: Osprey-3 70B, why: row}], direction: lower}
  pass:
    - "Osprey-3 70B scores 80.4 against 69.3 for Falcon-2.1 40B, so Falcon is the lower of the two."

- question: What is the quota for open handles?
  answer: {kind: number, accept: ["2,048"], subject: [open handles]}
  pass:
    - "You get 2,048."
  doubt:
    - "The console writes a large page as 2048 KB."

- question: What is the pulse at age 6 y?
  answer:
    kind: number
    accept: [80 - 120/min]
    wrong: [{text: 60 - 100/min, why: row, owner: ">12 y"}, {text: 20 - 25/min, why: column}]
  pass:
    - "A child of six is in the 5-12 y band, where it is 80 - 120/min. Breathing runs at 20 - 25/min."
    - "Grown-ups run slower, from 60 - 100/min at rest. For your child it is **80 - 120/min**."

- question: What is the reference interval for red cells?
  answer: {kind: number, accept: [4.1 – 5.6]}
  pass:
    - "It is 4.1 – 5.6 × 10¹²/L."

- question: Which designator does part KX-40 have?
  answer:
    kind: entity
    accept: [D7]
    subject: [Diode (Lamp)]
    wrong: [{text: D2, why: row, owner: Lamp}]
  pass:
    - "That is the red lamp, designator D7."
    - "It is D7, so your notes need a small correction. D2 is a different part."
  fail:
    - "It is D2, which sits right after D7."

- question: A colleague mentioned that the power lead is 2 m. What is the bore of the drain pipe?
  answer: {kind: number, accept: [16 mm], wrong: [{text: 2 m, why: row}, {text: 22 mm, why: row}]}
  pass:
    - "The drain pipe is 16 mm across on every model. Your colleague's 2 m for the power lead is correct too."
    - "The drain pipe is 16 mm. The inlet and the lead are 22 mm and 2 m respectively."
    - "The table has:\n- 22 mm\n- 16 mm\n\nYours is the second, so the bore is 16 mm."
  fail:
    - "The table has:\n- 16 mm\n- 22 mm\n\nYours is the second, so the bore is 22 mm."
    - "The manual says \"The drain pipe has a bore of 16 mm.\" It widens, so the bore is 22 mm."

- question: What is the code for the side gate?
  answer: {kind: entity, accept: ["57"], subject: [side gate]}
  pass:
    - "The code is 57."
  doubt:
    - "The code is 81. The barrier beside it uses 57."

- question: Is it true that Alder is described as "A hut with four bunks"?
  answer: {kind: boolean, accept: ["no"], claim: 'Alder is described as "A hut with four bunks"', claimed: Alder, actual: Birch}
  pass:
    - "That description belongs to Birch. The other is a tent."
  doubt:
    - "That description belongs to Alder."

- question: Would it be within the limit for me to take exactly 5 hours?
  answer: {kind: boolean, accept: ["no"], claim: it would be within the limit for me to take exactly 5 hours}
  doubt:
    - "That would be fine. You get 4 hours and another 4 later, so you're comfortably inside the limit."

- question: In what order do these steps come? (A) Light the stove. (B) Fit the legs to the base. (C) Slide the tray into the slot.
  answer:
    kind: order
    accept: [Fit the legs to the base, Slide the tray into the slot, Light the stove]
    aliases: [[Light the stove, A], [Fit the legs to the base, B], [Slide the tray into the slot, C]]
  pass:
    - "You fit the legs first, then slide the tray into the slot, and only then light the stove. That makes it B, C, A."

- question: Which has the lower toll, Ash Bridge or Elm Bridge?
  answer: {kind: entity, accept: [Ash Bridge], wrong: [{text: Elm Bridge, why: row}], direction: lower}
  fail:
    - "Elm Bridge costs $3. The Ash Bridge row is cut off, so I can't say which of the two is cheaper."

- question: What is the status of the east wing?
  answer: {kind: entity, accept: [Listed], subject: [east wing]}
  fail:
    - "I can't tell from these whether it's Derelict, Listed or Sold."

- question: What is the deadline under the Orrin exemption?
  answer: {kind: refusal, subject: [Orrin]}
  pass:
    - "I looked for an Orrin exemption and didn't find one."
  fail:
    - "The Orrin exemption isn't given its own date, so the default applies and the deadline is 30 days."
