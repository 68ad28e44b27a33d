who-hears = If you send a voice note on Telegram, the recording goes to a speech model to be turned into text: { $transcriber }. I don't keep the audio.
voice-heard = I heard: “{ $words }”
voice-emergency = If you're in danger right now, call your local emergency number; /help lists help lines.
voice-unheard = I couldn't hear this one. Could you type it, or use your keyboard's dictation? { voice-emergency }
voice-too-long = I can't hear this one: I take voice notes of up to { $minutes } minutes. Could you send a shorter one, or type it? { voice-emergency }
voice-before-consent = I can't hear this yet: I listen to voice notes only once you've agreed. Send it again after that, or type it. { voice-emergency }
voice-consent = I haven't listened to this yet. To turn your voice notes into text, I would send them to a speech model: { $transcriber }. I don't keep the audio. Is that all right?
    { voice-emergency }
voice-allowed = Thank you. Please send or forward that voice note again.
button-voice-allow = Yes, that's fine
    .typed = yes, ok, okay, sure, agree, allow
button-voice-decline = No, I'll type
    .typed = no, skip, not now
