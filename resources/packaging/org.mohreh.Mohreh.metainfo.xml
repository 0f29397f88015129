<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mohreh.Mohreh</id>
  <!-- AppStream requires this. It covers this file alone, and says nothing of the program. -->
  <metadata_license>FSFAP</metadata_license>
  <name>Mohreh</name>
  <name xml:lang="fa">مهره</name>
  <summary>Play, analyse and solve Othello, infinite chess and the wall</summary>
  <summary xml:lang="fa">بازی، تحلیل و حل اتللو، شطرنج بی‌نهایت و دیوار</summary>
  <description>
    <p>Three games that began as contest problems. Play Othello against ten levels and review your games, step through chess scripts on a board with no edge, prove the best score of a wall, and find a small case that your own solution gets wrong.</p>
    <p xml:lang="fa">سه بازی که از مسئله‌های مسابقه آمده‌اند. اتللو را در ده سطح بازی کنید و بازی‌هایتان را بازبینی کنید، اسکریپت‌های شطرنج را روی صفحه‌ای بی‌لبه گام‌به‌گام ببینید، بهترین امتیاز یک دیوار را اثبات کنید و تست کوچکی بیابید که برنامه‌تان در آن اشتباه می‌کند.</p>
  </description>
  <launchable type="desktop-id">org.mohreh.Mohreh.desktop</launchable>
  <provides>
    <binary>mohreh</binary>
    <binary>mohreh-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
