# What Woolpress prints on sheets, beside the pieces. A kit's "sheet-words" file may replace any.
actual-size: Print at actual size (100%)
sheet: sheet {number}
sheet-of: sheet {number} of {count}
version: version {mark}
draft: DRAFT
fold: Fold on the broken line, glue, then cut
glue: Glue

# A board, or any piece, that takes several sheets.
piece: piece {number}
back: back
cut-margin: Cut this margin off, along the edge of the picture.
tab: Do not cut this edge. Glue {sheets} over this tab.
and: and
guide-title: "{title}: putting it together"
guide-1: "**1. Lay out** the {count} sheets as in the picture. Each has its number in its top margin."
guide-2: "**2. Cut** only the margins that say so. They are on the left of a sheet, or along its top."
guide-3: "**3. Glue** each row from left to right: lay each cut edge over its neighbour’s tab, just past the dotted line, so that the two halves of the picture meet."
guide-4: "**4. Join** the rows in the same way, from the top down. Tape on the back makes the seams last."
guide-5: "**5. Trim** the white border, if you like."

# A tuck box. The last two stand on its glue tab.
box: Cut the solid line. Score and fold the broken ones
box-tab: Glue under the far side
box-halves-tab: Glue under the other half’s side

# In a document: what starts a caption, and the titles of GitHub's alerts.
figure: Figure {number}.
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution

# On the proof of an export for a press.
as-designed: as designed
as-printed: as it will print
