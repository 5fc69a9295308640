# The pages' own wording. Questions and cards are in prompts/.

# Every page
service: Online triage
help: 'Emergency: {number}'
error: Error
urgency.emergency: Emergency
urgency.urgent: Urgent
urgency.routine: Routine
urgency.self_care: Self-care
urgency.none: Not triaged
frame.skip: Skip to the main content
frame.help: Help
frame.emergency: {en: I need emergency help, context: frame.emergency}
frame.person: {en: Talk to a person, context: frame.person}
frame.call: Call {number}
frame.do_not_wait: Call now. Do not wait for an answer here. Say where you are and what has happened.
frame.close: Close
frame.download: Download my data
frame.erase: Erase my answers
frame.privacy: Privacy (new tab)
frame.thinking: One moment, please…
frame.offline: We could not reach the clinic. What you typed is still here. Check your connection and try again. In an emergency,
  call {number}.
frame.retry: Try again

# The first page
first.language: Language
first.who: Your clinic is asking these questions.
first.who_named: These questions are from {clinic}.
first.time: It takes about 5 minutes. You can answer for someone else.
first.time_short: It takes about a minute.
first.next_triage: Then we tell you where and how soon to get care, and the care team gets your answers.
first.next: Then the care team gets your answers.
first.call: Call {number} now for any of these
first.children: In a baby or a child, also
first.babies: In a baby under 3 months, also
first.start: Start
first.resume: Go back to my answers

# Questions and endings
step.back: Back
step.keep: Keep this answer
step.part: Part {number} of {of}
step.listen: Read aloud
step.suggestions: Suggestions
step.waiting: Any news will appear here.
step.thinking: We have your answer. The next step will appear here.
step.check_again: Check again
step.message: Your message
step.write_more: Has anything changed? Write it here
step.change: Change
step.continue: {en: Continue, context: step.continue}
step.send: Send
step.tick_all: Tick all that apply.
step.or: or
step.others: Any others? Put a comma between them.
step.write_instead: I would rather write
step.own_words: In your own words
emergency.whereabouts: 'After you call: your phone number and where you are'
emergency.tell_again: 'After you call: try again to tell the clinic'
emergency.send: Send to the clinic
ending.not_diagnosis: This advice is automatic. It is not a diagnosis.
ending.finish: {en: Finish, context: ending.finish}
ending.finish_hint: After Finish, nobody can open your answers on this device.
ending.leaving: Leaving this device?
ending.summary: Print or save a summary

# The patient's own data
summary.title: Your summary
summary.answers: What you told us
summary.print: Print
summary.print_hint: To print, choose Print in your browser’s menu.
summary.save: Save
erase.question: Erase your answers?
erase.hint: You will not be able to get them back. If you still need care, you will have to start again.
erase.yes: Yes, erase them
erase.no: No, keep them
erase.kept.alert: The clinic was alerted to a possible emergency. That alert stays, with the words that raised it and any name,
  phone number and location you gave, so that someone can check that you are safe.
erase.kept.in_ehr: Anything that has already reached the clinic’s medical records stays there. Ask the clinic about it.
erase.too_late: Your answers have already been sent
erase.ask_clinic: They are now part of your medical record. To correct or erase them, ask the clinic.
erase.note_for_staff: The patient’s answers were erased. Only the alert and these contact details are kept, until the case is closed.
closed.finished: Thank you. You have finished
closed.erased: Your answers have been erased
closed.device: Nobody can open your answers on this device. You can close this page.

# Links from outside
link.resume: Finish your booking
link.resume.hint: You will go back to where you stopped. This link works once.
link.spent: This link no longer works
link.spent.hint: It was used already, or it has expired. You can still answer the questions without it.

# When something goes wrong
problem.400: That request could not be accepted.
problem.404: We could not find that, or the link has expired.
problem.closed: These answers cannot be opened on this device.
problem.413: That is too long to send. Go back and shorten it.
problem.429: Too many requests. Wait a minute and try again.
problem.500: Something went wrong on our side. Please try again.
problem.503: The service has a fault, and what you just sent may not have reached the clinic. Try again in a minute.
problem.newer_release: These answers were saved by a newer version of this service. They are safe, but cannot be opened until the clinic updates it.
problem.emergency: In an emergency, call {number}.
problem.home: Go to the first page
problem.403: You are not allowed to do that.

# The terminal
chat.waiting: Press Enter to check for news.
chat.keys: Type an answer, or a button’s number (1,3 for several). /back goes back and /quit leaves.
step.understood: Did we understand you?
step.untick: Untick anything that is wrong.
step.add_more: Did we miss anything? Write it here.
step.none_right: None of this is right
step.remove: Remove
step.voids_later_answers: If you change this, we will ask the later questions again, because those answers were about another person.
chat.items: To take an item out, type its number with the minus.
