<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF has a type already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-othello-ggf">
    <comment>Othello game (GGF)</comment>
    <comment xml:lang="fa">بازی اتللو (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-othello-obf">
    <comment>Othello positions (OBF)</comment>
    <comment xml:lang="fa">وضعیت‌های اتللو (OBF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obf"/>
  </mime-type>
  <mime-type type="application/x-othello-wthor">
    <comment>Othello games (WTHOR)</comment>
    <comment xml:lang="fa">بازی‌های اتللو (WTHOR)</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
  <mime-type type="application/x-mohreh-chess">
    <comment>Infinite chess script</comment>
    <comment xml:lang="fa">اسکریپت شطرنج بی‌نهایت</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.chess"/>
  </mime-type>
  <mime-type type="application/x-mohreh-wall">
    <comment>Game of the wall</comment>
    <comment xml:lang="fa">بازی دیوار</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wall"/>
    <magic><match type="string" offset="0" value="mohreh-wall"/></magic>
  </mime-type>
</mime-info>
