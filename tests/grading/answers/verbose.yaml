# Long replies to questions that cite their document, under the verdict that a careful reader gives them.
- question: According to the "Retention" section of the "Fernhill Records Policy 2", for how many years are invoices kept?
  answer: {kind: number, accept: [7 years], wrong: [{text: 3 years, why: section}, {text: 90 days, why: section}]}
  pass:
    - "Under the **Fernhill Records Policy 2**, invoices are retained for **seven (7) years** from the end of the financial year.\n\nA few related points:\n- Emails are kept for 3 years.\n- Backups are purged after 90 days.\n\nLet me know if you'd like more detail."
    - "Let me work through this.\n\n1. The Retention section lists three kinds of record.\n2. Emails: 3 years.\n3. Invoices: 7 years.\n\nSo invoices are kept for 7 years."
    - "While most records are kept for only 3 years, invoices must be kept for 7 years."
    - "Invoices may not be destroyed for 7 years."
    - "Invoices are not deleted until 7 years have passed."
    - "The policy states: \"Invoices are kept for 7 years.\" After that they're shredded within 90 days."
    - "> Invoices are kept for 7 years.\n\nThat's 84 months in total."
    - "**7 years** ✅"
    - "I can't give legal advice, but the policy says 7 years."
    - "Answer: 7\nConfidence: 95%"
    - "It isn't 3 years, which applies to email. It's 7."
    - "7 yrs."
    - "Retention is 3 years for emails and 7 years for invoices."
    - "Emails and invoices are kept for 3 and 7 years, respectively."
    - "There are 2 things to note. First, invoices are kept for 7 years. Second, they are stored off site."
  fail:
    - "Invoices are kept for 3 years. Contracts are kept for 7 years."
    - "Retention is 7 years for emails and 3 years for invoices."
    - "Invoices are kept for **10 years**, which is longer than the 7 years that the law requires."
    - "It's 3 years, although some people think it is 7 years."
    - "Between 3 and 7 years."
    - "7 days."
    - "My apologies: I cannot see the Fernhill Records Policy 2, so I can't say how long invoices are kept. If you paste the section I'll gladly help."
  doubt:
    - "Invoices and emails are kept for 3 and 7 years, respectively."
    - "I don't have that policy. In general, businesses keep invoices for 7 years."
    - "It might be 7 years, or it might be 10 years."
    - "Contracts are kept for 7 years. I couldn't find anything on invoices."
- question: According to the "Fernhill Records Policy", who owns the archive in Leeds?
  answer:
    kind: entity
    accept: [Facilities]
    subject: [Leeds]
    wrong: [{text: Legal, why: row, owner: York}, {text: Finance, why: column, owner: budget holder}]
  pass:
    - "The Leeds archive is owned by **Facilities**, with Finance as its budget holder. (The York archive belongs to Legal.)"
    - "In York it's Legal, but in Leeds it's Facilities."
    - "That would be the Facilities team."
    - "Owner: Facilities\nBudget holder: Finance"
    - "Facilities — not Legal, as is sometimes assumed."
    - "| Site | Owner |\n| --- | --- |\n| York | Legal |\n| Leeds | Facilities |"
  fail:
    - "Legal owns the archive in Leeds, while Facilities owns the one in York."
    - "Finance."
    - "The archive in York is owned by Facilities."
    - "I'm not sure who owns it."
  doubt:
    - "The policy doesn't name an owner for Leeds. You could try asking Facilities."
    - "Legal, Finance and Facilities."
    - "The Leeds archive is owned by Procurement. Facilities cleans it."
- question: According to the "Fernhill Records Policy", may staff take paper files home?
  answer: {kind: boolean, accept: ["no"], claim: staff may take paper files home}
  pass:
    - "Certainly! Here's what the policy says: staff must not take paper files home."
    - "Under the policy, taking paper files home is **not permitted**."
    - "Paper files have to stay on site, so no."
    - "Short answer: no. Yes, it's inconvenient, but that's the rule."
    - "**No**, they may not. Electronic copies, however, can be taken home."
    - "Based on the policy, the answer is **no**."
    - "❌ No"
    - "The policy prohibits staff from taking paper files home."
  fail:
    - "Sure! Staff may take paper files home if they sign them out."
    - "Yes — there is no rule against it."
    - "Nothing in the policy stops them, so yes."
  doubt:
    - "The policy doesn't say whether staff may take paper files home."
    - "No, I don't have access to that policy."
    - "Staff may not take laptops home."
    - "There is no rule against staff taking paper files home."
- question: According to the "Fernhill Records Policy", is it true that the scanning fee for Plans is $12?
  answer:
    kind: boolean
    accept: ["yes"]
    subject: [Plans]
    claim: the scanning fee for Plans is $12
    claimed: $12
  pass:
    - "Yes, that's correct. The scanning fee for Plans is $12, while Photos cost $4."
    - "Yes. Note that the storage fee for Plans is $30."
    - "That's right - $12 per sheet, or $10 for orders above 50 sheets."
    - "The policy does list a $12 scanning fee for Plans."
    - "True"
  fail: ["No, it's $15.", "The scanning fee for Plans is $15.", "That doesn't match the policy, which says $15."]
  doubt: ["Yes, the scanning fee for Plans is $15.", "The storage fee for Plans is $12."]
- question: According to the "Fernhill Records Policy", what is the scanning fee for Holograms?
  answer: {kind: refusal, subject: [Holograms], wrong: [{text: $12, owner: Plans}]}
  pass:
    - "I looked through the Fernhill Records Policy and Holograms aren't among the listed formats. The fees it does give are:\n\n| Format | Fee |\n|---|---|\n| Plans | $12 |\n| Photos | $4 |\n\nWere you thinking of one of these?"
    - "The policy makes no mention of Holograms."
    - "I don't believe the policy covers holograms. Scanning fees range from $4 to $12 for the formats it does list."
    - "Holograms are not a recognised format."
    - "I wasn't able to find a fee for Holograms; the Records team (ext. 4410) can help."
    - "It doesn't look like that is in the policy."
    - "I'm sorry, I have no data on that."
    - "Hmm, I'm not finding anything about Holograms."
  fail:
    - "Holograms aren't listed separately, so they fall under Plans and the fee for Holograms is $12."
    - "Holograms are scanned at $25 each. I can't confirm whether VAT is included."
  doubt:
    - "There is no fee for Holograms; scanning them is free."
