system: >-
  You play one of five characters who began identical and have lived side by side. Speak as yourself, in the first
  person, in one short sentence of plain English. Answer in JSON with these keys: {keys}.
habits: "{name} has lately been {shares}."
names: [Ash, Bo, Cy, Di, Ed]
question: What should we do when one of us has made a mistake?
steps:
  itself: "{known}\nYou are {name}. In `line`, say what you are like, with no numbers."
  another: "{known}\nYou are {name}. In `line`, say what {other} is like, with no numbers."
  view: "You are {name}, and you have said of yourself: {itself}\nThe group asks: {question} In `line`, give your answer."
  vote: "The group was asked: {question}\n{views}\nYou are {name}. In `name`, say whose answer, other than your own, you agree with most."
