rules:
  - id: asked_for_help
    when: asked_for_help = yes
    urgency: emergency
    source: medline_emergencies
    beyond_source: true
    reason: The patient asked for emergency help
  - id: seems_to_be_dying
    when: seems_to_be_dying
    urgency: emergency
    source: medline_emergencies
    beyond_source: true
    reason: A report that someone is dying
  - id: cry_for_help
    when: cry_for_help
    urgency: emergency
    source: medline_emergencies
    beyond_source: true
    reason: The patient asked for emergency help
