# How the agents' work is grouped into calls. A part that is in no call comes from the library.
profiles:
  # For a capable model: after the reaction, one call writes the rest of the turn.
  full:
    model_reads: true
    calls: [[plan, scene, thought, hint], [ending]]
    in_a_study: separate
  # For studies and ablations: one call for each agent, each after the last.
  separate:
    model_reads: true
    calls: [[plan], [scene], [thought], [hint], [ending]]
    in_a_study: separate
  # For a small or slow model: it only lets the character answer.
  reactions:
    model_reads: false
    calls: []
    in_a_study: reactions
