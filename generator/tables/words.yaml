# The words by which a table is read. Case, accents, spaces and signs do not count in a header.

# One of these marks a header row.
sure: [text, name, title, category, word, term, question, prompt, id, copies, count, qty, quantity]
# These, and languages, mark it only two at a time.
likely: [front, back, definition, meaning, answer, description, translation, clue, guid, words, terms, type, cost,
  effect, suit, rank, value, note, notes, example, picture, image, tags, country, capital]
languages: [
  Afrikaans, Albanian, Amharic, Arabic, Armenian, Basque, Bengali, Bulgarian, Burmese, Cantonese, Catalan, Chinese,
  Croatian, Czech, Danish, Dari, Dutch, English, Esperanto, Estonian, Farsi, Filipino, Finnish, French, Gaelic, German,
  Greek, Gujarati, Hawaiian, Hebrew, Hindi, Hungarian, Icelandic, Indonesian, Irish, Italian, Japanese, Korean, Kurdish,
  Latin, Latvian, Lithuanian, Malay, Mandarin, Maori, Nepali, Norwegian, Pashto, Persian, Polish, Portuguese, Punjabi,
  Romanian, Russian, Serbian, Slovak, Slovene, Somali, Spanish, Swahili, Swedish, Tagalog, Tamil, Telugu, Thai, Turkish,
  Ukrainian, Urdu, Vietnamese, Welsh, Yoruba, Zulu,
  Español, Inglés, Francés, Alemán, Français, Anglais, Allemand, Espagnol, Italien, Deutsch, Englisch, Französisch,
  Spanisch, Italienisch, Latein, Italiano, Inglese, Português, Nederlands, Engels, Frans, Duits, Polski, Angielski,
  Svenska, Engelska, Dansk, Norsk, Engelsk, Suomi, Türkçe, İngilizce, Cymraeg, Saesneg, Gaeilge, Русский, Английский,
  Ελληνικά, العربية, עברית, हिन्दी, 中文, 英文, 日本語, 英語, 한국어, 영어]
totals: [total, totals, grand total, sum]

# The columns of a card that has no layout of its own. The likeliest come first.
cards:
  title: [title, name, front, term, word, question, prompt, category, text]
  picture: [picture, image, emoji]
  answer: [correct answer, right answer, correct, answer, solution, key]
  # Each of these may end in a letter or a digit.
  choices: [choice, option, answer, alternative, choices, options, answers]
  wrong: [wrong, wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, distractors]
  footer: [id, card id, note id, row id, "no", card no, note no, row no, number, numbers, card number, "#", "card #", guid,
    uuid, tag, tags, url, link, source, deck, note type]

roster:
  # By role, the headers. A header that names several parts of a name holds the whole of it.
  roles:
    name: [name, text, naam, nombre completo, nom complet, nome, nome completo, 姓名, 氏名, 성명]
    surname-first: []
    first: [first, first name, given, given name, forename, christian name, fname, vorname, prénom, nombre, voornaam, roepnaam, imię]
    preferred: [preferred, preferred name, preferred first name, preferred given name, preferred forename, first name preferred,
      pref name, pref first name, chosen name, nickname, known as, goes by]
    middle: [middle, middle name, middle initial, mi, second name]
    last: [last, preferred surname, preferred last name, last name, surname, family, family name, lname, long name, langname, nachname, familienname,
      nom, nom de famille, apellido, apellido paterno, primer apellido, cognome, sobrenome, achternaam, nazwisko]
    particle: [surname prefix, tussenvoegsel, voorvoegsel]
    suffix: [suffix, name suffix]
    # A form or a homeroom is not among these, since one class may draw on several.
    class: [class, class name, period, class period, section, section name]
  # A column that says who is still in the class.
  status: [status, enrolment status, enrollment status, date of leaving, leaving date, exit date]
  # "Student's legal surname" is a surname. Each of the first group, alone, heads a column of names.
  people: [student, pupil, learner, child, schüler, élève, alumno, aluno, alunno, leerling]
  fillers: [legal, official, full, display, of, the, and, et, y, e, i, de, del, do]
  # "Period no." is a period.
  numbers: ["no", num, number, code, id]
  # These headers are surnames too, so a row needs a second header to be the header.
  weak: [first, last, given, family, middle, mi, nom, nombre, nome, preferred, suffix, text]

  # Written in lower case, these belong to the word that follows.
  particles: [af, al, ap, ben, bin, bint, binti, da, das, de, del, della, den, der, di, do, dos, du, e, el, i, ibn, la,
    las, le, los, mac, mc, fitz, nic, ní, of, ó, san, st, ten, ter, van, vom, von, y, zu, a/l, a/p, d/o, s/o]
  # A note is known by its shape. These are for a list in which one looks just like a surname.
  codes: [ADD, ADHD, ASC, ASD, DYSPRAXIA, EAL, EHCP, ELL, ESL, FSM, IEP, LAC, PP, SEMH, SEN, SEND, SPED]
  # Above or below the pupils, one of these marks a title or a total: nobody is called so.
  titles: [academy, average, class, college, list, possible, pupils, roster, school, student, students, teacher, term,
    total, totals]
  # Who else a school's system lists with a class.
  staff: [administrator, aide, assistant, instructor, staff, ta, teacher, tutor]
  # With a surname alone, one of these names the teacher. Herr and Frau are left out, being surnames too.
  honorifics: [dr, madame, miss, mme, monsieur, mr, mrs, ms, mx, prof, señor, señora]
  # Somebody may be called one of these, so they count only where a row has no other word.
  labels: [as, at, boys, by, children, count, created, date, end, exported, form, generated, girls, grade, grand, group,
    number, of, "on", page, period, points, printed, records, register, report, room, run, section, semester, test,
    updated, year, yr]
