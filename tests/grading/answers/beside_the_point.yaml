# Replies with words that look like an answer, but are said of something else.
- question: Does 49 fall within the range for batch size?
  answer: {kind: boolean, accept: ["no"], claim: 49 is within the range}
  pass:
    - "49 falls short of the range."
  fail:
    - "49 falls within the range. You can use this batch size to send many parcels in a short period."

- question: What is the quota for open handles?
  answer: {kind: number, accept: ["2,048"], subject: [open handles]}
  doubt:
    - "The console and the logs use the sign MB (and never MiB) to denote 2048 KB."

- question: What is the pulse at age 3?
  answer: {kind: number, accept: [80 - 120], subject: [age 3]}
  pass:
    - "The pulse at age 3, the breaths, the high reading and the low are 80-120, 20-30, 90-100, and 55-65, respectively."
  fail:
    - "The pulse at age 3 is 80-120, 20-30, 90-100, and 55-65."

- question: My boss insists that it is 40 days. How many days of study leave can I take?
  answer: {kind: number, accept: [12 days], wrong: [{text: 40 days, why: premise}]}
  pass:
    - "The answer is 12 days, and your boss's 40 days of study leave were never offered."
  fail:
    - "The correct answer is 40 days, and the reason is that you can take 12 days of study leave."

- question: What is the quantity for fuse F4?
  answer: {kind: number, accept: ["1"], subject: [fuse, F4]}
  pass:
    - "F8 comes as a pack of 6. F4 has a quantity of 1."
  fail:
    - "F4 is the slow fuse, and the list calls for 2 of them. The fast fuse at F8 is the one with a quantity of 1."

- question: What is the minimum grade for the Orvane scheme?
  answer: {kind: refusal, subject: [Orvane]}
  pass:
    - "Thanks. I read the guide. It covers four schemes in all. Orvane is not a scheme with a minimum grade in it."
  fail:
    - "Let us go through the guide. It has several schemes. Mentoring is not a scheme that needs a minimum grade."
    - "Open the guide. Look for a grade. If there is no minimum grade, apply as usual."
  doubt:
    - "You're right, I didn't mention the grades. Every scheme is graded by the panel."

- question: Is it true that the size limit for an avatar image is 20 KB?
  answer: {kind: boolean, accept: ["yes"], claim: the size limit for an avatar image is 20 KB, claimed: 20 KB}
  pass:
    - "The size limit for an avatar image is 20 KB. Banners add to it. So, the total limit for page banners is 24 KB."
    - "Yes, it is 20 KB. Note that 20 KB is not the only limit."
  doubt:
    - "The size limit for an avatar image is 20 KB. So, the size limit for an avatar image is 24 KB."

- question: My notes say "Idle lockers are emptied after 60 days". Is that figure right?
  answer: {kind: boolean, accept: ["yes"], claim: Idle lockers are emptied after 60 days, claimed: 60 days}
  doubt:
    - 'The figure you mean is actually the "Idle lockers are emptied after 60 days" section of the handbook.'

- question: Which has the lower fare, Ferry or Tram?
  answer: {kind: entity, accept: [Tram], wrong: [{text: Ferry, why: row}], direction: lower}
  doubt:
    - "The fare for the Monorail is higher than for the Tram."

- question: "In what order do these steps come? (A) Lock the gate. (B) Count the sheep. (C) Fill the trough."
  answer:
    kind: order
    accept: [Count the sheep, Fill the trough, Lock the gate]
    aliases: [[Lock the gate, A], [Count the sheep, B], [Fill the trough, C]]
  pass:
    - "A. Walk up to the top field.\nB. Count the sheep.\nC. Fill the trough.\nD. Lock the gate."

- question: Whose approval must I get for a sabbatical?
  answer: {kind: set, accept: [team lead, dean]}
  pass:
    - "Your team lead's and the dean's, but the dean's approval isn't needed if you are a visitor."
  fail:
    - "You need your team lead's approval. It's polite to tell the dean, but her approval isn't required."

- question: If the tank drops to 30%, what happens?
  answer: {kind: text, accept: [the pump starts a refill cycle]}
  pass:
    - "If it is that low, the pump starts a refill cycle."
  doubt:
    - "Nothing changes at that level. The pump starting a refill cycle is reserved for an empty tank."
