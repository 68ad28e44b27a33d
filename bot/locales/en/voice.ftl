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
voice-taken-back = Sorry, I misheard. That no longer counts, so please say it again or type it.
button-not-what-i-said = That's not what I said
    .typed = thats not what i said, not what i said, i didn't say that, i didnt say that, you misheard, take it back

## Pictures

who-views = If you send a picture, it goes to a vision model to be described: { $viewer }. I don't keep the picture.
provider-may-keep = A model's provider may keep its own copy for a time, under its own rules.
picture-unheard = I couldn't make this picture out. Could you tell me in words? { voice-emergency }
picture-too-long = I can't see this one: I take pictures of up to { $megabytes } MB. Could you send a smaller one, or tell me in words? { voice-emergency }
picture-before-consent = I can't see this yet: I look at pictures only once you've agreed. Send it again after that, or tell me in words. { voice-emergency }
picture-consent = I haven't looked at this yet. To have your pictures described, I would send them to a vision model: { $viewer }. I don't keep them. Is that all right?
    { voice-emergency }
picture-allowed = Thank you. Please send or forward that picture again.
picture-guess = Here is my guess at your picture, and I may well be wrong:
picture-feeling = You might be feeling { $feeling ->
    [shame] ashamed
    [guilt] guilty
    [anxiety] anxious
    [anger] angry
    [loneliness] lonely
    [exhaustion] worn out
   *[sadness] sad
} about it.
picture-right = Is that right? If not, tell me in your own words, and I'll go by those.
picture-tell-me = You know best. What is it about, for you?
button-picture-unused = Don't use it
    .typed = skip, ignore it, forget it, never mind, wrong picture
