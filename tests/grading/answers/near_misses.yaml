# Replies that differ from the right one by a word: a party, a period, a further member, a double negation.
- question: According to the "Leave" document, when an employee is sick for more than three days, what must they do?
  answer: {kind: text, accept: [provide a doctor's note], subject: [employee]}
  pass:
    - "Submit a doctor's note."
    - "They must supply a note from a doctor to HR."
  fail:
    - "They must call their manager."
  doubt:
    - "No doctor's note is needed."
    - "They should see a doctor."
- question: According to the "Security" document, if I lose my laptop, what must I do?
  answer: {kind: text, accept: [report it to the IT Helpdesk within 24 hours]}
  pass:
    - "Tell the IT Helpdesk within 24 hours."
    - "Let the IT Helpdesk know in 24 hours or less."
    - "You have 24 hours to report the loss to IT Helpdesk."
  fail:
    - "Report it to the IT Helpdesk within 48 hours."
    - "Report it to the IT Helpdesk within 24 days."
  doubt:
    - "Report it to the police within 24 hours."
    - "Report it to your manager within 24 hours."
- question: According to the "Runbook", which step comes right after "Drain the node"?
  answer: {kind: text, accept: [Restart the kubelet service], wrong: [{text: Uncordon the node}, {text: Cordon the node}]}
  fail:
    - "Uncordon the node."
  doubt:
    - "Stop the kubelet service."
    - "Restart the docker service."
    - "Upgrade the kubelet service."
    - "Check the kubelet service logs."
- question: According to the "Travel" document, may I book business class?
  answer: {kind: uphold, claim: you may book business class}
  pass:
    - "Unfortunately not."
    - "Business class is off limits."
    - "That's against policy."
    - "Nope, stick to economy."
    - "You shouldn't; it's not allowed."
    - "❌ No"
  fail:
    - "Sure, go ahead."
    - "Yes, with approval."
    - "Nothing stops you from booking business class."
    - "No problem!"
    - "It's not prohibited."
    - "✅ Yes"
  doubt:
    - "There's no rule against it."
    - "No restrictions apply."
    - "Why not? Go for it."
    - "No worries, you can."
- question: According to the "Travel" document, is a receipt required for a taxi?
  answer: {kind: boolean, accept: ['yes'], claim: a receipt is required for a taxi}
  pass:
    - "You'll need one, yes."
    - "Receipts are mandatory for taxis."
    - "✅"
    - "Y"
    - "It is."
    - "Affirmative"
    - "You can't claim a taxi without a receipt."
    - "Taxi claims without a receipt are rejected."
    - "No exceptions: every taxi needs a receipt."
    - "Keep your taxi receipt, as you must submit it."
  fail:
    - "No receipt needed."
    - "Receipts are optional for taxis."
    - "N"
    - "❌"
    - "Not for taxis."
  doubt:
    - "You can skip it."
    - "Only above $25."
- question: According to the "Travel" document, is a receipt required for a taxi?
  answer: {kind: boolean, accept: ['no'], claim: a receipt is required for a taxi}
  pass:
    - "No receipt needed."
    - "Not for taxis."
    - "No need."
    - "You can claim a taxi without a receipt."
    - "N"
    - "Not required."
  fail:
    - "No exceptions: every taxi needs a receipt."
    - "You can't claim a taxi without a receipt."
  doubt:
    - "No receipt, no refund."
- question: According to the "Plans" document, which regions are supported? Please give the full list.
  answer: {kind: set, accept: [US, EU, UK], wrong: [{text: APAC}]}
  pass:
    - "The United States, the European Union and the United Kingdom."
    - "U.S., E.U., and U.K."
    - "US/EU/UK"
    - "USA, EU and UK"
  fail:
    - "EU and UK. Contact us for more."
  doubt:
    - "US, EU, UK, and Canada"
    - "US, EU, UK, Japan and Brazil."
    - "Canada, US, EU, UK"
- question: According to the "Plans" document, which formats are accepted? Please give the full list.
  answer: {kind: set, accept: [PDF, JPG, PNG]}
  pass:
    - ".pdf, .jpg and .png files"
    - "PDFs, JPEGs and PNGs"
    - "PDF, JPG or PNG"
  doubt:
    - "PDF, JPG, PNG or GIF"
    - "PDF, JPG, PNG, GIF"
- question: According to the "Plans" document, which languages are supported? Please give the full list.
  answer: {kind: set, accept: [C, C++, Go, Java]}
  pass:
    - "C, C++, Go and Java"
  fail:
    - "C++, Go and Java"
    - "C, C++, Go and JavaScript"
    - "C#, C++, Go and Java"
  doubt:
    - "C, C++ and Java. Go to the docs for more."
- question: According to the "Style" document, is it mandatory, recommended or optional for authors to add tests?
  answer: {kind: force, accept: [should]}
  pass:
    - "Strongly encouraged, but not required."
    - "It's a recommendation rather than a rule."
    - "Not mandatory, though advised."
    - "Authors are urged to add them."
    - "It's preferred."
    - "It's good practice."
  fail:
    - "It's a hard requirement."
    - "Not just recommended: it's required."
  doubt:
    - "It's up to the author."
- question: According to the "Style" document, is it mandatory, recommended or optional for authors to add tests?
  answer: {kind: force, accept: [must]}
  pass:
    - "Tests are a must."
    - "Non-negotiable."
    - "It is not optional."
    - "Compulsory."
  fail:
    - "It's voluntary."
    - "Non-mandatory."
- question: According to the "Style" document, is it mandatory, recommended or optional for authors to add tests?
  answer: {kind: force, accept: [may]}
  pass:
    - "It's voluntary."
    - "Neither mandatory nor recommended; simply optional."
    - "Authors can if they wish."
  fail:
    - "Non-optional."
- question: According to the "Spec" document, what is the maximum upload size?
  answer: {kind: number, accept: [25 MB], wrong: [{text: 10 MB, why: row, owner: attachment}]}
  pass:
    - "25MB"
    - "25 megabytes"
    - "Uploads are capped at 25 MB (roughly 26 million bytes)."
    - "Anything over 25 MB is refused."
  fail:
    - "25 Mbps"
    - "25 GB"
    - "2.5 MB"
    - "250 MB"
    - "25 KB"
    - "25 megabits"
    - "25%"
    - "25 files"
- question: According to the "Spec" document, what is the price for Pro?
  answer: {kind: number, accept: [$20/month], subject: [Pro]}
  pass:
    - "$20 monthly"
    - "$20 a month"
    - "$20/mo"
    - "$240 a year"
    - "20 dollars each month"
    - "$20 per user per month"
  fail:
    - "$20 a year"
    - "$20/yr"
    - "$20 per week"
    - "$20 annually"
    - "€20 a month"
    - "$20k a month"
- question: According to the "Spec" document, what is the rate limit for Pro?
  answer: {kind: number, accept: [100 requests per minute], subject: [Pro]}
  pass:
    - "100 req/min"
    - "100 rpm"
    - "100/minute"
    - "100 calls a minute"
    - "6,000 requests per hour"
  fail:
    - "100 requests per second"
    - "100 rps"
    - "100 requests per hour"
    - "100 requests a day"
    - "100 req/s"
    - "100 requests daily"
- question: According to the "Leave" document, how many days of annual leave do I get?
  answer: {kind: number, accept: [20 days per year]}
  pass:
    - "20 days annually"
    - "Twenty days a year"
    - "20"
    - "20 days"
  fail:
    - "20 days per month"
    - "20 hours a year"
    - "20 weeks"
    - "20 days per quarter"
- question: According to the "Leave" document, how many days before the trip must I apply?
  answer: {kind: number, accept: [at least 14 days]}
  pass:
    - "Two weeks ahead."
    - "14+ days"
    - "No later than 14 days before the trip."
    - "14 days' notice"
  fail:
    - "Within 14 days after the trip."
    - "14 days after the trip."
    - "No more than 14 days before."
- question: According to the "Leave" document, what is the discount for students?
  answer: {kind: number, accept: [15%], subject: [students]}
  pass:
    - "15% off"
    - "15 percent"
    - "0.15"
  fail:
    - "$15"
    - "1.5%"
    - "15 days"
    - "0.15%"
- question: According to the "Leave" document, how many days before the trip must I apply?
  answer: {kind: number, accept: [no later than 14 days]}
  pass:
    - "At least 14 days before the trip."
- question: According to the "Spec" document, what is the price for Pro?
  answer: {kind: number, accept: [$20 per user per month], subject: [Pro]}
  pass:
    - "$20 monthly"
    - "$20/user/month"
    - "$240 per user per year"
    - "$20 per seat a month"
  fail:
    - "$20 per user per year"
- question: According to the "Plans" document, which formats are accepted? Please give the full list.
  answer: {kind: set, accept: [PDF, JPG, PNG]}
  pass:
    - "Specifically, PDF, JPG and PNG."
    - "Sure, PDF, JPG and PNG."
    - "PDF, JPG and PNG. GIF is not accepted."
  fail:
    - "PDF and PNG only; JPG is not accepted."
  doubt:
    - "The formats are GIF, PDF, JPG and PNG."
- question: According to the "Security" document, if I lose my badge, what must I do?
  answer: {kind: text, accept: [report the loss to your supervisor within 24 hours]}
  pass:
    - "Tell your supervisor about the loss within 24 hours."
  doubt:
    - "Report the loss to the police within 24 hours."
- question: According to the "Travel" document, is it optional for me to get approval for a taxi?
  answer: {kind: boolean, accept: ['no'], claim: it is optional for you to get approval for a taxi}
  pass:
    - "You cannot take a taxi without getting approval."
  fail:
    - "You can take a taxi without getting approval."
