"""What spreadsheets, registrars and learning platforms call a roster's columns and roles."""

from typing import Literal

from aliquot.tables.rows import Column


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


def _optional(name: str, kind: Literal["text", "decimal", "date"], aliases: str) -> Column:
    return Column(name, kind, _words(aliases), required=False)


# Logins come last: they are addresses at many schools, but a column of addresses is better.
_EMAIL = """
    email address, mail, mail address, primary email, student email, student email address,
    user email, work email, school email, university email, campus email, institutional email,
    email 1 value, email id, e-mail-adresse, mailadresse, adresse e-mail, adresse mail, courriel,
    adresse de courriel, adresse électronique, correo, correo electrónico, dirección de correo,
    dirección de correo electrónico, endereço de email, indirizzo email, posta elettronica,
    e-mailadres, e-post, e-postadress, e-postadresse, sähköposti, sähköpostiosoite, adres e-mail,
    e-posta, e-posta adresi, электронная почта, адрес электронной почты, эл. почта, почта,
    邮箱, 电子邮箱, 电子邮件, 邮箱地址, 电子邮件地址, 電子郵件,
    メール, メールアドレス, 이메일, 이메일 주소,
    البريد الإلكتروني, user principal name, sis login id, login id, login, username
"""
_NAME = """
    full name, display name, student name, student, participant, nom complet, nom, nombre completo,
    nombre, nome completo, nome, naam, volledige naam, namn, navn, nimi, imię i nazwisko, ad soyad,
    vollständiger name, фио, 姓名, 氏名, 名前, 성명, 이름, الاسم, sortable name
"""
_FIRST_NAME = """
    first, given name, given names, forename, vorname, prénom, nombres, voornaam, förnamn, fornavn,
    etunimi, imię, ad, имя, 名, 名字
"""
_LAST_NAME = """
    last, surname, family name, nachname, familienname, nom de famille, apellido, apellidos,
    sobrenome, apelido, cognome, achternaam, efternamn, etternavn, efternavn, sukunimi, nazwisko,
    soyad, фамилия, 姓, 姓氏, 성
"""
_GROUP = """
    group name, groups, team, gruppe, gruppen, groupe, groupes, grupo, grupos, gruppo, groep, grupp,
    grupa, ryhmä, группа, 小组, 组, グループ, 그룹
"""
_ROLE = (
    "roles, role name, rolle, rol, ruolo, papel, roll, rola, rooli, роль, 角色, 役割, ロール, 역할"
)
_CREDITS = """
    credit, gpu credits, starting credits, initial credits, guthaben, créditos, crediti, кредиты,
    额度, クレジット, 크레딧
"""
_EXPIRES = """
    last day, expiry, expiry date, expires on, expiration, expiration date, until, valid until,
    end date, gültig bis, ablaufdatum, date de fin, fecha de fin, scadenza, 有效期, 有効期限, 만료일
"""

COLUMNS = (
    Column("email", aliases=_words(_EMAIL)),
    _optional("name", "text", _NAME),
    _optional("first name", "text", _FIRST_NAME),
    _optional("last name", "text", _LAST_NAME),
    _optional("group", "text", _GROUP),
    _optional("role", "text", _ROLE),
    _optional("credits", "decimal", _CREDITS),
    _optional("expires", "date", _EXPIRES),
)

_MEMBERS = """
    member, user, student, studentenrollment, learner, participant, auditor, mitglied, studentin,
    teilnehmer, teilnehmer/in, étudiant, étudiante, membre, estudiante, alumno, miembro, aluno,
    estudante, studente, студент, 学生, 成员, 학생
"""
_ADMINS = """
    admin, administrator, group admin, group_admin, teacher, teacherenrollment, editingteacher,
    instructor, professor, lecturer, ta, taenrollment, teaching assistant, dozent, dozentin,
    trainer/in, enseignant, enseignante, profesor, docente, преподаватель,
    教师, 助教, 管理员, 教員, 교수
"""

ROLES = dict.fromkeys(_words(_MEMBERS), "member") | dict.fromkeys(_words(_ADMINS), "admin")

NOT_PEOPLE = ("points possible", "student, test")
"""Names in rows that Canvas adds to a gradebook."""
