"""Stands in for a device's voices, which a headless browser lacks. What is said goes into `window.spoken`."""

_FAKE_VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => VOICES,
        cancel() {},
        speak: ({text, voice}) => spoken.push([text, voice.name]),
    }});
"""
REMOTE = '{name: "remote", lang: "nb-NO", localService: false, default: true}'
LOCAL = '{name: "local", lang: "nb-NO", localService: true}'
ENGLISH = '{name: "english", lang: "en-GB", localService: true}'


def give_voices(page, *voices):
    page.add_init_script(_FAKE_VOICES.replace("VOICES", f"[{', '.join(voices)}]"))
