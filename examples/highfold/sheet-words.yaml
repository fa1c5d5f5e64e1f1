# What is printed on the sheets, beside the pieces. English is built in.
actual-size_de: In Originalgröße drucken (100 %)
sheet_de: Bogen {number}
sheet-of_de: Bogen {number} von {count}
version_de: Fassung {mark}
draft_de: ENTWURF
fold_de: An der gestrichelten Linie falten, kleben, dann ausschneiden
glue_de: Kleben
piece_de: Teil {number}
back_de: Rückseite
cut-margin_de: Diesen Rand an der Bildkante abschneiden.
tab_de: Hier nicht schneiden. {sheets} auf diese Lasche kleben.
and_de: und
guide-title_de: "{title}: So wird geklebt"
guide-1_de: "**1. Lege** die {count} Bögen wie im Bild aus. Die Nummer steht jeweils am oberen Rand."
guide-2_de: "**2. Schneide** nur die Ränder ab, auf denen das steht. Sie liegen links oder oben."
guide-3_de: "**3. Klebe** jede Reihe von links nach rechts: Lege die Schnittkante knapp über die gepunktete Linie auf der Lasche des Nachbarbogens, sodass das Bild genau anschließt."
guide-4_de: "**4. Verbinde** die Reihen ebenso, von oben nach unten. Mit Klebeband auf der Rückseite halten die Nähte länger."
guide-5_de: "**5. Entferne** den weißen Rand, wenn du magst."
box_de: Umriss schneiden, Strichlinien falzen
box-tab_de: Unter die andere Seite kleben
box-halves-tab_de: Unter die Seite der anderen Hälfte kleben
figure_de: Bild {number}.
note_de: Hinweis
tip_de: Tipp
important_de: Wichtig
warning_de: Warnung
caution_de: Vorsicht
