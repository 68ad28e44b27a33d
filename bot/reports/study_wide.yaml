# The wide file's first columns, as its codebook describes them. Each is a column of the long export too.
columns:
  participant: {label: The participant's number in the order of joining}
  simulated: {label: From a rehearsal, values: "0 = no, 1 = yes"}
  arm: {label: The arm to which they were allocated, values: "role_reversal, support_chat, empathy_training, no_dialogue"}
  status: {label: How the first sitting ended, values: "completed, skipped_closing, in_progress, dropped_out, withdrawn"}
  joined_on: {label: The UTC date of joining, values: YYYY-MM-DD}
  consent_language: {label: The language of the consent text that they read, values: "en, ru"}
  design_version: {label: The version of the study that they agreed to}
  conversation: {label: How their arm's conversation ended, values: "finished, stopped, unfinished, not_started, none"}
  starts: {label: Times that the conversation was begun}
  rounds: {label: Rounds done}
  model_lines: {label: Lines shown that a model wrote}
  library_lines: {label: Lines shown from the library}
  fallbacks: {label: Library lines shown although a model was set}
  model: {label: The models that wrote for them}
  prompt_version: {label: Digests of the prompts in use}
  groundings: {label: Times that they used the steadying exercise in a sitting}
  crises: {label: Crisis conversations while the study lasted; empty if their consent did not cover this}
  crisis_at: {label: When each began, values: "UTC times, separated by |"}
  own_exercises: {label: Exercises that they began outside the study while it lasted; empty if their consent did not cover this}
  own_exercise_at: {label: When each began, values: "UTC times, separated by |"}
