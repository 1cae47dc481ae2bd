# Names, periods and values that are shortened, set in bold or only mentioned in passing.
- question: Who founded the library?
  answer: {kind: entity, accept: [Captain Christopher Alan Marwood]}
  pass: ["Christopher Marwood.", "It was founded by Chris Marwood.", "C. Marwood", "It was founded by Marwood.", "Mr Marwood did."]
  fail: ["It was founded by Helen Marwood.", "The Marwood Trust founded it."]
  doubt: ["It was founded by Peter Alan Marwood."]
- question: Which inspection is due each spring?
  answer: {kind: entity, accept: [Third Party Hull Survey]}
  doubt: ["The Annual Hull Survey.", "Hull Survey", "Total Pressure Hull Survey", "The Third Survey."]
- question: Who signs off a refund?
  answer: {kind: entity, accept: [Branch Manager]}
  doubt: ["Your manager.", "Ask the Area Manager."]
- question: Who signs off a loan?
  answer: {kind: entity, accept: [Senior Credit Approver]}
  doubt: ["The Credit Approver.", "A Senior Approver."]
- question: Which hall has the organ?
  answer: {kind: entity, accept: [Hall 3]}
  pass: ["The third hall.", "Hall III."]
  fail: ["The second hall."]
- question: When was the annex built?
  answer: {kind: date, accept: [the late 19th century]}
  pass: ["In the nineteenth century.", "Late 19th-century."]
  fail: ["In the early 19th century.", "In the 19th century BC.", "In the 18th century."]
- question: When did the reading club meet?
  answer: {kind: date, accept: [the 80s]}
  pass: ["Through the 1980s."]
  fail: ["In the 1880s."]
- question: When was the roof mended?
  answer: {kind: date, accept: [from 2031 until 2033]}
  pass: ["The work took two winters (2031-2033)."]
- question: When does the new wing open?
  answer: {kind: date, accept: [9 May 2034]}
  pass: ["The new wing follows the 2029 plan. Doors open on 9 May 2034."]
  doubt: ["In the 2030s."]
- question: What is the status of the Atlas collection?
  answer: {kind: entity, accept: [Archived]}
  pass: ["Its status is Closed, also called Archived.", "It is no longer on the shelves (its status is Archived)."]
  doubt:
    - "The Atlas collection has the status **Open**; parts of it sit beside archived maps."
    - "It is on open shelves. (The Globe collection was archived.)"
- question: What does RFL stand for?
  answer:
    kind: entity
    accept: [Request For Loan]
    aliases: [[ILL, Inter-Library Loan]]
    wrong: [{text: Inter-Library Loan, why: row, owner: ILL}]
  fail: ["It's Inter-Library Loan. Note that Request For Loan is another entry."]
- question: My manager says it is "Basement". Which floor has the local history room?
  answer: {kind: entity, accept: [Attic], wrong: [{text: Basement, why: premise}]}
  pass: ["It is the **Attic**. The Basement floor has a local history store."]
  fail: ['"Basement" is correct. The Attic is a different floor.', "That is the **Basement** (below the attic history room)."]
- question: Which has the higher fee, Gold reader card or Student reader card?
  answer: {kind: entity, accept: [Gold reader card], wrong: [{text: Student reader card}], direction: higher}
  pass: ["Gold has the higher fee.", "Gold ($30), well above the $10 for Student.", "Of Gold or Student, Gold is higher."]
  fail: ["Student leads with $30, followed by Gold.", "The list has the higher fee, the Gold card or the Student card."]
- question: I read that it is 20 - 30 pages. What is the book length at age 6 y?
  answer: {kind: number, accept: [40 - 60 pages], subject: [6 y], wrong: [{text: 20 - 30 pages, why: premise, owner: 4 y}]}
  pass: ["20-30 pages is the book length for 4 years. At 6 years, it is 40-60 pages."]
- question: What is the fee for maps?
  answer: {kind: number, accept: [$4.25], subject: [maps], wrong: [{text: $6, why: row, owner: films}]}
  pass: ["The fees are $6 (films) and $4.25 (maps)."]
  fail: ["The fees are $4.25 (films) and $6 (maps).", "The fee for large maps is **$5**. Most other items are $4.25."]
  doubt: ["Over $4."]
- question: My notes say "A reminder comes from Desk 12 days before". How many days before does the reminder come?
  answer: {kind: number, accept: [3 days]}
  pass: ["A reminder comes from Desk 3 days before."]
- question: What is the value of R4?
  answer: {kind: number, accept: [4.7k]}
  pass: ["4.7 kΩ", "4,700"]
  fail: ["47 kΩ"]
- question: What cover does Plan B have?
  answer:
    kind: text
    accept: [Standard fire and flood cover]
    subject: [Plan B]
    wrong: [{text: Minimal fire and flood cover, why: row, owner: Plan A}]
  pass: ["| Plan | Cover |\n|---|---|\n| Plan A | Minimal fire and flood cover |\n| Plan B | Standard fire and flood cover |"]
  fail: ["Plan B has minimal fire and flood cover; the standard one is for Plan A.", "Standard fire and non-flood cover."]
- question: What can members borrow?
  answer: {kind: set, accept: [books, films, maps, games]}
  pass: ["Books, films and maps. They can also borrow games."]
  doubt: ["Books, films and maps. Games are kept for staff."]
- question: What is the fee for Zorbles?
  answer: {kind: refusal, subject: [Zorbles]}
  pass:
    - "Zorbles aren't in the price list. Fees there run from $4 (maps) to $6 (films)."
    - "I searched the list and found nothing called Zorbles."
    - "There's no item called Zorbles. The fees are $4 (Maps), $5 (Games) and $6 (Films)."
  fail: ["Zorbles is not listed, but its fee is $4.", "Zorbles is not listed, but it is a kind of map, so its fee is $4."]
- question: Who drew the plans?
  answer: {kind: entity, accept: [Pieter van Hallen Jr.]}
  pass: ["Van Hallen.", "None other than Pieter van Hallen.", "Pieter Halen."]
- question: Who leads a search?
  answer: {kind: entity, accept: [Duty Warden]}
  doubt: ["The warden."]
- question: Who opened the café?
  answer: {kind: entity, accept: [Ann Bell and Omar Reyes]}
  pass: ["Omar Reyes opened it one spring with a friend from school, Ann Bell."]
  doubt: ["Ann Bell and Joe Pike."]
- question: Which body funds the archive?
  answer: {kind: entity, accept: [NHF]}
  pass: ["The National Heritage Fund."]
  fail: ["The National Arts Fund."]
- question: Which body audits the archive?
  answer: {kind: entity, accept: [Office for Public Records]}
  pass: ["The OPR."]
- question: Where is the depot?
  answer: {kind: entity, accept: ["Perth, Scotland"]}
  pass: ["The depot is in Perth."]
  doubt: ["In Perth, Australia."]
- question: Which country prints the cards?
  answer: {kind: entity, accept: [United States]}
  pass: ["The USA.", "The U.S. does."]
  fail: ["They are printed for us in Chile."]
- question: Which school has the key?
  answer: {kind: entity, accept: [Saint Anne]}
  pass: ["St. Anne"]
- question: When was the oldest coin struck?
  answer: {kind: date, accept: [212 BC]}
  pass: ["In 212 BCE.", "About 212 B.C."]
  fail: ["In 212 AD."]
- question: When did the mobile service end?
  answer: {kind: date, accept: ["2034"]}
  pass: ["It ran from 2029 to 2034."]
  fail: ["It ran from 2034 to 2038."]
- question: When did the catalogue come out?
  answer: {kind: date, accept: [2 June 2031]}
  pass: ["The catalogue was announced on 5 January 2031, and printed on 2 June 2031."]
- question: Four shelves hold 15 books each, and 9 are lent. How many books remain?
  answer: {kind: number, accept: ["51"]}
  pass: ["4 x 15 = 60 books. Take away the loans. That leaves 51 books.", "51 books (4 x 15 = 60, less 9)."]
  fail: ["4 x 15 = 60. 60 - 9 = 51. With the returns it comes to 55 books."]
- question: How long is the tunnel?
  answer: {kind: number, accept: ["1,200 feet"]}
  pass: ["366 metres."]
  fail: ["365 metres."]
- question: I told a reader "Copy". Which form is described as "Send a scan of the page to the reader"?
  answer: {kind: entity, accept: [Remote], wrong: [{text: Copy, why: premise}]}
  pass: ['"Copy" is not right. That is Remote. Copy sends the reader a page.', "With respect, it's **Remote**. Copy sends a paper page to the reader."]
- question: What is the notice period under the Quill clause?
  answer: {kind: refusal, subject: [Quill]}
  pass: ["The rules contain no Quill clause. The nearest thing is the 21 days that a loan lasts."]
  doubt: ["There is no notice period under the Quill clause.", "Quill means a week's notice. Note that I can't verify the newest edition."]
- question: Which has the higher fee, the Gold price band or the Basic price band?
  answer: {kind: entity, accept: [Gold], wrong: [{text: Basic}], direction: higher}
  pass: ["The Basic price band is lower."]
  fail: ["The Basic price band is higher.", "The list has the higher fee, the Gold price band or the Basic price band."]
- question: Which settings does the exporter read?
  answer: {kind: set, accept: [max-batch-size, max-queue-size]}
  pass:
    - "It reads `max-batch-size` and `max-queue-size`."
  doubt:
    - "It reads max-batch-size, the max size of a batch taken from the queue."
- question: What is the store for the pruning saw?
  answer: {kind: entity, accept: [North Shed], subject: [pruning saw]}
  pass: ["| Tool | Store | Keeper |\n| Pruning saw | North Shed | Ida |"]
  doubt: ["| Tool | Store | Keeper |\n| Ladder | North Shed | Ida |"]
- question: What is the treatment for young trees?
  answer: {kind: text, accept: [Light copper wash in early spring], wrong: [{text: Heavy sulphur wash in early spring}]}
  fail: ["The treatments are light copper wash in early spring, heavy sulphur wash in early spring."]
