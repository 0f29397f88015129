<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa" sourcelanguage="en">
<context>
    <name>AdvicePanel</name>
    <message>
        <source>Solve</source>
        <translation>حل</translation>
    </message>
    <message>
        <source>Solve from here: search until the best line is proven, or until stopped</source>
        <translation>حل از این‌جا: جست‌وجو تا وقتی که بهترین راه‌حل اثبات شود یا متوقفش کنید</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>ارزش‌ها</translation>
    </message>
    <message>
        <source>Show on each component the best final score if it is played now</source>
        <translation>نمایش بهترین امتیاز نهایی روی هر مؤلفه، اگر همین حالا برداشته شود</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>بازبینی</translation>
    </message>
    <message>
        <source>Show in the move list what each move cost</source>
        <translation>نمایش زیان هر حرکت در فهرست حرکت‌ها</translation>
    </message>
    <message>
        <source>Best score and bound over time</source>
        <translation>بهترین امتیاز و کران آن در طول زمان</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>پخش راه‌حل</translation>
    </message>
    <message>
        <source>Put the best line in the move list, and play through it</source>
        <translation>گذاشتن بهترین راه‌حل در فهرست حرکت‌ها و پخش آن</translation>
    </message>
    <message>
        <source>Play the best line</source>
        <translation>پخش بهترین راه‌حل</translation>
    </message>
</context>
<context>
    <name>AnalysePanel</name>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Search for a second, and mark the best move</source>
        <translation>یک ثانیه جست‌وجو و نشان دادن بهترین حرکت</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>خالی</translation>
    </message>
    <message>
        <source>Empty a square; a right click does so with any brush</source>
        <translation>خالی کردن خانه؛ کلیک راست با هر قلمی همین کار را می‌کند</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>نوبت</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>نوبت سیاه</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>نوبت سفید</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>ارزش‌ها</translation>
    </message>
    <message>
        <source>Show each move’s value in discs: green wins and red loses; an exact one has a rim (Ctrl+E)</source>
        <translation>نمایش ارزش هر حرکت بر حسب مهره: سبز می‌برد و قرمز می‌بازد؛ ارزش دقیق دورخط دارد (⁦Ctrl+E⁩)</translation>
    </message>
    <message>
        <source>&amp;Win or loss only</source>
        <translation>فقط برد یا باخت</translation>
    </message>
    <message>
        <source>Find only who wins, which is quicker</source>
        <translation>فقط برنده را پیدا می‌کند، که سریع‌تر است</translation>
    </message>
    <message>
        <source>&amp;Stable discs</source>
        <translation>مهره‌های پایدار</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>پایدارها</translation>
    </message>
    <message>
        <source>Mark the discs that can never flip</source>
        <translation>نشان دادن مهره‌هایی که هرگز برنمی‌گردند</translation>
    </message>
    <message>
        <source>&amp;Edit position</source>
        <translation>ویرایش چیدمان</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>ویرایش</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>چیدن مهره‌ها روی صفحه</translation>
    </message>
    <message>
        <source>&amp;Rotate the board</source>
        <translation>چرخاندن صفحه</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>چرخاندن</translation>
    </message>
    <message>
        <source>M&amp;irror the board</source>
        <translation>قرینه کردن صفحه</translation>
    </message>
    <message>
        <source>Game &amp;details…</source>
        <translation>مشخصات بازی…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>مشخصات…</translation>
    </message>
    <message>
        <source>The players, the date and the result; or add the game to My games</source>
        <translation>بازیکنان، تاریخ و نتیجه؛ یا افزودن بازی به «بازی‌های من»</translation>
    </message>
    <message>
        <source>&amp;Add to My games…</source>
        <translation>افزودن به «بازی‌های من»…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>بیشتر</translation>
    </message>
    <message>
        <source>The problem’s answer</source>
        <translation>پاسخ مسئله</translation>
    </message>
    <message>
        <source>Deepen from here</source>
        <translation>عمیق‌تر کردن از اینجا</translation>
    </message>
    <message>
        <source>Go on analysing the likeliest lines from this position in the background, and keep the values</source>
        <translation>محتمل‌ترین مسیرها را از این چیدمان در پس‌زمینه تحلیل می‌کند و ارزش‌ها را نگه می‌دارد</translation>
    </message>
</context>
<context>
    <name>BatchPage</name>
    <message>
        <source>Go back to the values in the problem</source>
        <translation>بازگشت به مقدارهای صورت مسئله</translation>
    </message>
    <message>
        <source>A folder of walls</source>
        <translation>پوشهٔ دیوارها</translation>
    </message>
    <message>
        <source>The wall problem</source>
        <translation>مسئلهٔ دیوار</translation>
    </message>
    <message>
        <source>A wall has n×n coloured bricks. A move takes out a brick with all of its colour that connect to it, and x bricks score x³. The rest fall, and empty columns close up. The contest asks three questions about it.</source>
        <translation>دیواری با ⁦n×n⁩ آجر رنگی داریم. در هر حرکت یک آجر با همهٔ آجرهای هم‌رنگِ متصل به آن برداشته می‌شود و برداشتن x آجر ⁦x³⁩ امتیاز دارد. آجرهای دیگر پایین می‌افتند و ستون‌های خالی حذف می‌شوند. مسابقه دربارهٔ این دیوار سه سؤال دارد.</translation>
    </message>
    <message>
        <source>Find the three answers</source>
        <translation>یافتن هر سه پاسخ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>مقدارهای اصلی</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>بازگشت به مقدارهای اصلی</translation>
    </message>
    <message>
        <source>How it is solved</source>
        <translation>روش حل</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>نمایش جزئیات</translation>
    </message>
    <message>
        <source>The exact values, and how each sum or score grew</source>
        <translation>مقدارهای دقیق، و روند رشد هر مجموع یا امتیاز</translation>
    </message>
    <message>
        <source>Answers modulo Δ =</source>
        <translation>پاسخ‌ها به پیمانهٔ ⁦Δ⁩ =</translation>
    </message>
</context>
<context>
    <name>BesidePanel</name>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Stop playing beside the program</source>
        <translation>پایان بازی در کنار برنامه</translation>
    </message>
    <message>
        <source>The program’s board</source>
        <translation>صفحهٔ برنامه</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>رفتن به آن</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>رفتن به اولین تفاوت</translation>
    </message>
    <message>
        <source>Play beside my program…</source>
        <translation>بازی در کنار برنامهٔ من…</translation>
    </message>
    <message>
        <source>My program…</source>
        <translation>برنامهٔ من…</translation>
    </message>
    <message>
        <source>Each move also goes to your solution of the contest’s problem, and its answer shows beside ours</source>
        <translation>هر حرکت به راه‌حل شما برای مسئلهٔ مسابقه هم داده می‌شود و پاسخش کنار پاسخ ما می‌آید</translation>
    </message>
</context>
<context>
    <name>BestLinePanel</name>
    <message>
        <source>The best line</source>
        <translation>بهترین ادامه</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Problem</source>
        <translation>مسئله</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>اتللو</translation>
    </message>
    <message>
        <source>Infinite chess</source>
        <translation>شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>The wall, part A</source>
        <translation>دیوار، بخش الف</translation>
    </message>
    <message>
        <source>The wall, part B</source>
        <translation>دیوار، بخش ب</translation>
    </message>
    <message>
        <source>The wall, part C</source>
        <translation>دیوار، بخش ج</translation>
    </message>
    <message>
        <source>A problem of your own</source>
        <translation>مسئلهٔ خودتان</translation>
    </message>
    <message>
        <source>My answer is</source>
        <translation>پاسخ من</translation>
    </message>
    <message>
        <source>Enter checks it</source>
        <translation>با Enter داوری می‌شود</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>برنامه</translation>
    </message>
    <message>
        <source>A source file, a command, or a folder or zip of submissions</source>
        <translation>فایل کد، فرمان، یا پوشه یا زیپی از ارسال‌ها</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>فایل…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>پوشه…</translation>
    </message>
    <message>
        <source>Check on every save</source>
        <translation>داوری با هر ذخیره</translation>
    </message>
    <message>
        <source>Check again whenever the program’s file is saved</source>
        <translation>هر بار که فایل برنامه ذخیره شود، دوباره داوری می‌شود</translation>
    </message>
    <message>
        <source>The run was interrupted, so not everything was checked.</source>
        <translation>اجرا نیمه‌کاره ماند و داوری کامل نشده است.</translation>
    </message>
    <message>
        <source>The statement</source>
        <translation>صورت مسئله</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>کلاس</translation>
    </message>
    <message>
        <source>The processor time for each case</source>
        <translation>زمان پردازنده برای هر تست</translation>
    </message>
    <message>
        <source>The memory limit for each case</source>
        <translation>محدودیت حافظه برای هر تست</translation>
    </message>
    <message>
        <source>With no program, our own engines run on it.</source>
        <translation>اگر برنامه‌ای ندهید، راه‌حل خود «مهره» روی آن اجرا می‌شود.</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>زیپ…</translation>
    </message>
    <message>
        <source>As a zip</source>
        <translation>به شکل زیپ</translation>
    </message>
    <message>
        <source>Export pack…</source>
        <translation>ساخت بسته…</translation>
    </message>
    <message>
        <source>Write these cases and their answers</source>
        <translation>ذخیرهٔ این تست‌ها و پاسخ‌هایشان</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>نسخه</translation>
    </message>
    <message>
        <source>Check a solution</source>
        <translation>داوری راه‌حل</translation>
    </message>
    <message>
        <source>on a test pack</source>
        <translation>روی بستهٔ تست</translation>
    </message>
    <message>
        <source>I trust these programs: run them unconfined, this once</source>
        <translation>به این برنامه‌ها اعتماد دارم: این بار بدون سندباکس اجرا شوند</translation>
    </message>
    <message>
        <source>The problem’s own</source>
        <translation>طبق خود مسئله</translation>
    </message>
    <message>
        <source>Tests, or a Polygon, Kattis, TPS, CMS or Quera package</source>
        <translation>تست‌ها، یا بستهٔ Polygon، Kattis، TPS، CMS یا کوئرا</translation>
    </message>
    <message>
        <source>Numbers match within this absolute or relative error</source>
        <translation>عددهایی که خطای مطلق یا نسبی‌شان تا این حد باشد برابر حساب می‌شوند</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>Random cases</source>
        <translation>تست‌های تصادفی</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>تعداد</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>سید</translation>
    </message>
    <message>
        <source>The same seed gives the same cases</source>
        <translation>با سید یکسان، همان تست‌ها ساخته می‌شوند</translation>
    </message>
    <message>
        <source>Limits for each case</source>
        <translation>محدودیت‌های هر تست</translation>
    </message>
    <message>
        <source>Time, in seconds</source>
        <translation>زمان، به ثانیه</translation>
    </message>
    <message>
        <source>Memory, in megabytes</source>
        <translation>حافظه، به مگابایت</translation>
    </message>
    <message>
        <source>Error allowed in numbers</source>
        <translation>خطای مجاز عددها</translation>
    </message>
    <message>
        <source>A test pack, in place of random cases</source>
        <translation>بستهٔ تست، به جای تست‌های تصادفی</translation>
    </message>
    <message>
        <source>These cases, for another judge</source>
        <translation>همین تست‌ها، برای داوری دیگر</translation>
    </message>
    <message>
        <source>Name the files like</source>
        <translation>نام فایل‌ها مانند</translation>
    </message>
    <message>
        <source>A source file runs shut off from your files, and its result says if it could not be. A command that you type can do whatever you can.</source>
        <translation>فایل کد بدون دسترسی به فایل‌های شما اجرا می‌شود؛ اگر چنین نشود، در نتیجه می‌آید. فرمانی که تایپ کنید همهٔ دسترسی‌های شما را دارد.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>گام‌ها</translation>
    </message>
</context>
<context>
    <name>ChessPage</name>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Click or drag a piece to move it; drag the board to pan</source>
        <translation>برای حرکت، روی مهره کلیک کنید یا آن را بکشید؛ برای جابه‌جایی نما، صفحه را بکشید</translation>
    </message>
    <message>
        <source>Add white pawns</source>
        <translation>افزودن سرباز سفید</translation>
    </message>
    <message>
        <source>Add black pawns</source>
        <translation>افزودن سرباز سیاه</translation>
    </message>
    <message>
        <source>Remove pawns</source>
        <translation>برداشتن سرباز</translation>
    </message>
    <message>
        <source>Click to remove a pawn; a right click does so with any tool</source>
        <translation>برای برداشتن سرباز کلیک کنید؛ کلیک راست با هر ابزاری همین کار را می‌کند</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>انتخاب</translation>
    </message>
    <message>
        <source>Drag over a rectangle to fill or clear; Shift does so with any tool</source>
        <translation>مستطیلی بکشید تا پر یا پاک شود؛ Shift با هر ابزاری همین کار را می‌کند</translation>
    </message>
    <message>
        <source>Go to x, y</source>
        <translation>برو به ⁦x, y⁩</translation>
    </message>
    <message>
        <source>Type two coordinates, and press Enter</source>
        <translation>مختصات خانه را بنویسید و Enter بزنید</translation>
    </message>
    <message>
        <source>Go to a square</source>
        <translation>رفتن به یک خانه</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>کوچک‌نمایی</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>بزرگ‌نمایی</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>نمایش همه</translation>
    </message>
    <message>
        <source>Infinite chess board</source>
        <translation>صفحهٔ شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>پر کن</translation>
    </message>
    <message>
        <source>Fill the empty squares with white pawns</source>
        <translation>پر کردن خانه‌های خالی با سرباز سفید</translation>
    </message>
    <message>
        <source>Fill with white</source>
        <translation>پر کردن با سفید</translation>
    </message>
    <message>
        <source>Fill the empty squares with black pawns</source>
        <translation>پر کردن خانه‌های خالی با سرباز سیاه</translation>
    </message>
    <message>
        <source>Fill with black</source>
        <translation>پر کردن با سیاه</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>پاک کن</translation>
    </message>
    <message>
        <source>Remove every pawn in the selection</source>
        <translation>برداشتن همهٔ سربازهای ناحیهٔ انتخاب‌شده</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>تصادفی</translation>
    </message>
    <message>
        <source>Put this many pawns of both colours on empty squares, at random</source>
        <translation>چیدن تصادفی این تعداد سرباز از هر دو رنگ در خانه‌های خالی</translation>
    </message>
    <message>
        <source>Pawns to scatter</source>
        <translation>تعداد سربازهای تصادفی</translation>
    </message>
    <message>
        <source>Go to the white king</source>
        <translation>رفتن به شاه سفید</translation>
    </message>
    <message>
        <source>Go to the black king</source>
        <translation>رفتن به شاه سیاه</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>رویداد بعد</translation>
    </message>
    <message>
        <source>Run to the next refusal or change of mate</source>
        <translation>اجرا تا دستور ردشدهٔ بعدی، یا تا وقتی که وضع مات عوض شود</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>اجرای همه</translation>
    </message>
    <message>
        <source>Run to the end of the script</source>
        <translation>اجرا تا پایان اسکریپت</translation>
    </message>
    <message>
        <source>Python…</source>
        <translation>پایتون…</translation>
    </message>
    <message>
        <source>Export the game as a test of the contest’s Piece and Board classes</source>
        <translation>ذخیرهٔ بازی به شکل تستی برای کلاس‌های Piece و Board مسابقه</translation>
    </message>
    <message>
        <source>Type an operation, and press Enter</source>
        <translation>یک دستور بنویسید و Enter بزنید</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>دستور</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>دیدن یک نمونه</translation>
    </message>
    <message>
        <source>Open a short script with mates, escapes and refusals</source>
        <translation>باز کردن اسکریپتی کوتاه با مات، فرار از مات و دستورهای ردشده</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>حرکت دادن مهره‌ها</translation>
    </message>
    <message>
        <source>Select an area</source>
        <translation>انتخاب ناحیه</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>سرباز سفید</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>سرباز سیاه</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Scatter pawns</source>
        <translation>چیدن تصادفی سربازها</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>پاک کردن ناحیه</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>شاه سفید</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>شاه سیاه</translation>
    </message>
    <message>
        <source>Run the whole script</source>
        <translation>اجرای کل اسکریپت</translation>
    </message>
    <message>
        <source>Export as a Python test…</source>
        <translation>ذخیره به شکل تست پایتون…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جدید</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>Start again with the two kings</source>
        <translation>شروع دوباره با دو شاه</translation>
    </message>
    <message>
        <source>Drag a piece to move it, or add pawns. A king is mated when an enemy pawn stands next to it.</source>
        <translation>مهره را بکشید تا حرکت کند، یا سرباز اضافه کنید. شاه وقتی مات است که سرباز حریف کنارش باشد.</translation>
    </message>
    <message>
        <source>Change the board</source>
        <translation>تغییر صفحه</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>رفتن به</translation>
    </message>
</context>
<context>
    <name>ClassPanel</name>
    <message>
        <source>The commonest mistakes</source>
        <translation>رایج‌ترین اشتباه‌ها</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>نمره دادن به کلاس…</translation>
    </message>
    <message>
        <source>The attempt that counts</source>
        <translation>تلاشی که حساب می‌شود</translation>
    </message>
    <message>
        <source>Best attempt</source>
        <translation>بهترین تلاش</translation>
    </message>
    <message>
        <source>Latest attempt</source>
        <translation>آخرین تلاش</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>افزودن</translation>
    </message>
    <message>
        <source>Add to this run</source>
        <translation>افزودن به این اجرا</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>خروجی</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>دانش‌آموزان</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Show this student’s faults and source (Enter)</source>
        <translation>نمایش ایرادها و کد این دانش‌آموز (Enter)</translation>
    </message>
    <message>
        <source>Set mark…</source>
        <translation>تعیین نمره…</translation>
    </message>
    <message>
        <source>Give your own mark, with a note</source>
        <translation>نمرهٔ خودتان را با یک یادداشت بدهید</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>داوری دوباره</translation>
    </message>
    <message>
        <source>Run this student’s kept files once more</source>
        <translation>اجرای دوبارهٔ فایل‌های نگه‌داشتهٔ این دانش‌آموز</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>مقایسه…</translation>
    </message>
    <message>
        <source>Show the same programs side by side</source>
        <translation>نمایش برنامه‌های یکسان در کنار هم</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>اجراهای ذخیره‌شده</translation>
    </message>
    <message>
        <source>Late work…</source>
        <translation>کار دیررسیده…</translation>
    </message>
    <message>
        <source>What is new or unjudged in the class’s folder</source>
        <translation>آنچه در پوشهٔ کلاس تازه یا داوری‌نشده است</translation>
    </message>
    <message>
        <source>The wall’s other parts</source>
        <translation>بخش‌های دیگر دیوار</translation>
    </message>
    <message>
        <source>The problem and the class that are chosen above</source>
        <translation>مسئله و کلاسی که در بالا انتخاب شده است</translation>
    </message>
    <message>
        <source>The sheet, as CSV…</source>
        <translation>جدول نمره‌ها، در CSV…</translation>
    </message>
    <message>
        <source>Feedback for each student…</source>
        <translation>بازخورد برای هر دانش‌آموز…</translation>
    </message>
    <message>
        <source>Delete this run…</source>
        <translation>حذف این اجرا…</translation>
    </message>
</context>
<context>
    <name>ComparisonView</name>
    <message>
        <source>The board before that step</source>
        <translation>صفحه پیش از آن گام</translation>
    </message>
    <message>
        <source>The expected board</source>
        <translation>صفحهٔ درست</translation>
    </message>
    <message>
        <source>The program’s board</source>
        <translation>صفحهٔ برنامه</translation>
    </message>
    <message>
        <source>What happens at that step</source>
        <translation>آنچه در آن گام روی می‌دهد</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>Course</source>
        <translation>دورهٔ آموزشی</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>The rules, and then one idea at a time</source>
        <translation>قواعد، و سپس ایده‌ها یکی‌یکی</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>شروع درس</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>کاربرگ…</translation>
    </message>
    <message>
        <source>Puzzles to print for a club, with a key</source>
        <translation>معماهای چاپی برای باشگاه، همراه پاسخ‌نامه</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Custom…</source>
        <translation>دلخواه…</translation>
    </message>
    <message>
        <source>Custom wall…</source>
        <translation>دیوار دلخواه…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قواعد</translation>
    </message>
    <message>
        <source>The rule set. Changing it starts this wall again.</source>
        <translation>مجموعهٔ قواعد. با تغییر آن، همین دیوار از نو شروع می‌شود.</translation>
    </message>
    <message>
        <source>Only walls that clear</source>
        <translation>فقط دیوار خالی‌شدنی</translation>
    </message>
    <message>
        <source>Deal only walls that can be cleared to the last brick</source>
        <translation>فقط دیوارهایی چیده شود که بتوان تا آجر آخر خالی‌شان کرد</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>معماها</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>Open the chosen puzzle</source>
        <translation>باز کردن معمای انتخاب‌شده</translation>
    </message>
    <message>
        <source>A new wall</source>
        <translation>دیوار جدید</translation>
    </message>
    <message>
        <source>Choose the size, the colours and the deal’s number</source>
        <translation>انتخاب اندازه، رنگ‌ها و شمارهٔ دیوار</translation>
    </message>
    <message>
        <source>This wall’s rules</source>
        <translation>قواعد این دیوار</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>مشخصات بازی</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>Level or rating</source>
        <translation>سطح یا ریتینگ</translation>
    </message>
    <message>
        <source>Black’s level or rating</source>
        <translation>سطح یا ریتینگ سیاه</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>White’s level or rating</source>
        <translation>سطح یا ریتینگ سفید</translation>
    </message>
    <message>
        <source>&amp;You played</source>
        <translation>رنگ شما</translation>
    </message>
    <message>
        <source>Your side’s mistakes go into the deck</source>
        <translation>اشتباه‌های رنگ شما کارت تمرین می‌شوند</translation>
    </message>
    <message>
        <source>Neither side</source>
        <translation>هیچ‌کدام</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>هر دو</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>مسابقه</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>The winner’s lead in discs</source>
        <translation>اختلاف مهره‌ها به نفع برنده</translation>
    </message>
    <message>
        <source>Dealt &amp;moves</source>
        <translation>حرکت‌های قرعه‌ای</translation>
    </message>
    <message>
        <source>The first moves that no player chose: 8 in XOT</source>
        <translation>حرکت‌های اول بازی که هیچ بازیکنی انتخاب نکرده است: در XOT هشت حرکت</translation>
    </message>
    <message>
        <source>&amp;Keep in My games</source>
        <translation>نگهداری در «بازی‌های من»</translation>
    </message>
    <message>
        <source>Lead unknown</source>
        <translation>اختلاف نامعلوم</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>دیاگرام</translation>
    </message>
    <message>
        <source>The diagram</source>
        <translation>دیاگرام</translation>
    </message>
    <message>
        <source>&amp;Transcript</source>
        <translation>برگهٔ حرکت‌ها</translation>
    </message>
    <message>
        <source>&amp;Position</source>
        <translation>چیدمان</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>ذخیره با نام…</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>The end of the game</source>
        <translation>پایان بازی</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Play the same wall from its start</source>
        <translation>همین دیوار را از اول بازی کنید</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>بازبینی</translation>
    </message>
    <message>
        <source>Go to the move that cost most, and show a better one</source>
        <translation>رفتن به پرزیان‌ترین حرکت و دیدن حرکتی بهتر</translation>
    </message>
    <message>
        <source>New wall</source>
        <translation>دیوار جدید</translation>
    </message>
    <message>
        <source>Same wall</source>
        <translation>همین دیوار</translation>
    </message>
    <message>
        <source>Same wall again</source>
        <translation>دوباره همین دیوار</translation>
    </message>
</context>
<context>
    <name>ExercisePanel</name>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>نمایش پاسخ</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>بهترین ادامه</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Study the position</source>
        <translation>بررسی چیدمان</translation>
    </message>
    <message>
        <source>End the exercise, and put its position on the board</source>
        <translation>پایان تمرین و آوردن چیدمان آن روی صفحه</translation>
    </message>
    <message>
        <source>End</source>
        <translation>پایان</translation>
    </message>
    <message>
        <source>End the exercise</source>
        <translation>پایان تمرین</translation>
    </message>
</context>
<context>
    <name>FeedbackDialog</name>
    <message>
        <source>Export feedback</source>
        <translation>خروجی بازخورد</translation>
    </message>
    <message>
        <source>Each student gets a file with their own marks and faults. It holds no other student’s work, and no hidden answer.</source>
        <translation>هر دانش‌آموز فایلی با نمره‌ها و ایرادهای خودش می‌گیرد. کار دیگران و پاسخ‌های پنهان در آن نیست.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>قالب</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>English</source>
        <translation>انگلیسی</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>فارسی</translation>
    </message>
    <message>
        <source>In a new folder under</source>
        <translation>در پوشه‌ای تازه در</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>پوشه…</translation>
    </message>
</context>
<context>
    <name>FolderPanel</name>
    <message>
        <source>Folder</source>
        <translation>پوشه</translation>
    </message>
    <message>
        <source>A folder with one wall in each file</source>
        <translation>پوشه‌ای با یک دیوار در هر فایل</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>انتخاب…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قواعد</translation>
    </message>
    <message>
        <source>For files that name no rules</source>
        <translation>برای فایل‌هایی که قواعد در آن‌ها مشخص نشده است</translation>
    </message>
    <message>
        <source>Seconds for each wall</source>
        <translation>ثانیه برای هر دیوار</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>اجرا</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتیجه‌ها</translation>
    </message>
    <message>
        <source>File</source>
        <translation>فایل</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>کران</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>ثانیه</translation>
    </message>
    <message>
        <source>State</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>Show on board</source>
        <translation>نمایش روی صفحه</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>خروجی CSV…</translation>
    </message>
    <message>
        <source>Export JSON Lines…</source>
        <translation>خروجی JSON Lines…</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>رکوردها</translation>
    </message>
    <message>
        <source>A table of scores to beat, if any</source>
        <translation>جدول امتیازهایی که باید شکست (اختیاری)</translation>
    </message>
    <message>
        <source>Choose a table of records</source>
        <translation>انتخاب جدول رکوردها</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>رکورد</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>اختلاف</translation>
    </message>
    <message>
        <source>Go on from the last run, and add up the seconds</source>
        <translation>ادامه از اجرای قبلی، با جمع کردن زمان‌ها</translation>
    </message>
</context>
<context>
    <name>GameSources</name>
    <message>
        <source>My games</source>
        <translation>بازی‌های من</translation>
    </message>
    <message>
        <source>List the games that you have played</source>
        <translation>فهرست بازی‌هایی که کرده‌اید</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>وارد کردن…</translation>
    </message>
    <message>
        <source>Import my games…</source>
        <translation>وارد کردن بازی‌های من…</translation>
    </message>
    <message>
        <source>Add games that you have played elsewhere to My games</source>
        <translation>بازی‌هایی را که جای دیگر کرده‌اید به «بازی‌های من» اضافه می‌کند</translation>
    </message>
    <message>
        <source>Score sheet…</source>
        <translation>برگهٔ بازی…</translation>
    </message>
    <message>
        <source>Enter a score sheet…</source>
        <translation>وارد کردن برگهٔ ثبت بازی…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>The reference games</source>
        <translation>بازی‌های مرجع</translation>
    </message>
    <message>
        <source>List the collections that you have added, such as WTHOR</source>
        <translation>مجموعه‌هایی را که افزوده‌اید، مانند ⁦WTHOR⁩، فهرست می‌کند</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>باز کردن فایل…</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>باز کردن فایل بازی‌ها…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>باز کردن پوشه…</translation>
    </message>
    <message>
        <source>Open a folder of games…</source>
        <translation>باز کردن پوشهٔ بازی‌ها…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>افزودن فایل…</translation>
    </message>
    <message>
        <source>Add files to the reference…</source>
        <translation>افزودن فایل به مرجع…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>افزودن پوشه…</translation>
    </message>
    <message>
        <source>Add a folder to the reference…</source>
        <translation>افزودن پوشه به مرجع…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Remove games from the reference</source>
        <translation>برداشتن بازی‌ها از مرجع</translation>
    </message>
</context>
<context>
    <name>GamesPanel</name>
    <message>
        <source>Player</source>
        <translation>بازیکن</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>سال‌ها</translation>
    </message>
    <message>
        <source>A year, or two with a dash between them</source>
        <translation>یک سال، یا دو سال با خط تیره بین آن‌ها</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>همهٔ نتیجه‌ها</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>مساوی‌ها</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>بستن فهرست</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>بازی‌ها</translation>
    </message>
    <message>
        <source>Games that were left out</source>
        <translation>بازی‌هایی که کنار گذاشته شدند</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>برد سیاه</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>برد سفید</translation>
    </message>
    <message>
        <source>The player’s colour</source>
        <translation>رنگ بازیکن</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>هر دو رنگ</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>با سیاه</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>با سفید</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>مسابقه</translation>
    </message>
    <message>
        <source>List only the games that reach the position on the board</source>
        <translation>فقط بازی‌هایی که به چیدمان روی صفحه می‌رسند</translation>
    </message>
    <message>
        <source>Sum up</source>
        <translation>کارنامه</translation>
    </message>
    <message>
        <source>Sum up the player</source>
        <translation>کارنامهٔ بازیکن</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>نمایش پوشه</translation>
    </message>
    <message>
        <source>Show the folder of My games</source>
        <translation>نمایش پوشهٔ «بازی‌های من»</translation>
    </message>
    <message>
        <source>Review them</source>
        <translation>بازبینی بازی‌ها</translation>
    </message>
    <message>
        <source>Review the games that are selected, if there are several, or else all that are listed</source>
        <translation>بازبینی بازی‌های انتخاب‌شده اگر چندتا باشند، وگرنه همهٔ بازی‌های فهرست</translation>
    </message>
    <message>
        <source>The player’s openings, results and losses in those same games</source>
        <translation>گشایش‌ها، نتیجه‌ها و زیان‌های بازیکن در همان بازی‌ها</translation>
    </message>
    <message>
        <source>Analyse the game on the board</source>
        <translation>تحلیل بازیِ روی صفحه</translation>
    </message>
    <message>
        <source>Show folder</source>
        <translation>نمایش پوشه</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>همین وضعیت</translation>
    </message>
    <message>
        <source>Only games with this position</source>
        <translation>فقط بازی‌هایی که به همین وضعیت می‌رسند</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Three contest problems to play, study and solve</source>
        <translation>سه مسئلهٔ مسابقه، برای بازی و تحلیل و حل</translation>
    </message>
    <message>
        <source>Each of these games began as a programming problem. Play it, or write the program and have it checked.</source>
        <translation>هر یک از این بازی‌ها در اصل یک مسئلهٔ برنامه‌نویسی بوده است. بازی کنید، یا برنامه‌اش را بنویسید تا داوری شود.</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>در انتظار شما</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>فایل‌های اخیر</translation>
    </message>
    <message>
        <source>The files that you open or save will be here.</source>
        <translation>فایل‌هایی که باز یا ذخیره کنید اینجا می‌آیند.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>بیشتر</translation>
    </message>
    <message>
        <source>An unfinished game, or mistakes to practise again, will be here.</source>
        <translation>بازی نیمه‌کاره و اشتباه‌هایی که باید دوباره تمرین کنید اینجا می‌آیند.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import my games</source>
        <translation>وارد کردن بازی‌های من</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>انتخاب فایل…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>انتخاب پوشه…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>پاک کن</translation>
    </message>
    <message>
        <source>Forget the chosen files</source>
        <translation>کنار گذاشتن فایل‌های انتخاب‌شده</translation>
    </message>
    <message>
        <source>Or paste games here, in any format.</source>
        <translation>یا بازی‌ها را، به هر قالبی، اینجا بچسبانید.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>بازی‌های چسبانده‌شده</translation>
    </message>
    <message>
        <source>Your names, as the games spell them, with a semicolon between two</source>
        <translation>نام‌های شما، همان‌طور که در بازی‌ها آمده؛ میان دو نام نقطه‌ویرگول بگذارید</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>نام‌های شما</translation>
    </message>
    <message>
        <source>Where no player is named, I had</source>
        <translation>در بازی‌های بی‌نام، رنگ من:</translation>
    </message>
    <message>
        <source>My colour where no player is named</source>
        <translation>رنگ من در بازی‌های بی‌نام</translation>
    </message>
    <message>
        <source>A colour that I do not know</source>
        <translation>نمی‌دانم</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>What cannot be read</source>
        <translation>آنچه خوانده نمی‌شود</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>انصراف</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>وارد کردن</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Progress</source>
        <translation>پیشرفت</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
</context>
<context>
    <name>LateWorkDialog</name>
    <message>
        <source>Add late work</source>
        <translation>افزودن کار دیررسیده</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>کار</translation>
    </message>
    <message>
        <source>One student’s file, zip or folder</source>
        <translation>فایل، زیپ یا پوشهٔ یک دانش‌آموز</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>فایل…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>پوشه…</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>دانش‌آموز</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>مسئله</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;فایل</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>نمونه‌ها</translation>
    </message>
    <message>
        <source>&amp;Replaced games</source>
        <translation>بازی‌های جایگزین‌شده</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;ویرایش</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;نما</translation>
    </message>
    <message>
        <source>&amp;Language (زبان)</source>
        <translation>زبان (Language)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>پاسخ‌ها</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <comment>the menu</comment>
        <translation>پا&amp;سخ‌ها</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;راهنما</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>جدید</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>باز کردن…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>ذخیره با نام…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>برگشت</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>انجام دوباره</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>رفتن به ابتدا</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>رفتن به انتها</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>کپی بازی</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>پیست کردن بازی</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>بزرگ‌نمایی</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>کوچک‌نمایی</translation>
    </message>
    <message>
        <source>&amp;Fit all</source>
        <translation>نمایش همه</translation>
    </message>
    <message>
        <source>Run part &amp;A</source>
        <translation>اجرای بخش الف</translation>
    </message>
    <message>
        <source>Run part &amp;B</source>
        <translation>اجرای بخش ب</translation>
    </message>
    <message>
        <source>Run part &amp;C</source>
        <translation>اجرای بخش ج</translation>
    </message>
    <message>
        <source>Ca&amp;ncel all</source>
        <translation>لغو همه</translation>
    </message>
    <message>
        <source>&amp;About Mohreh</source>
        <translation>دربارهٔ مهره</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>مطابق سیستم</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>تیره</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>انیمیشن</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>کتابچهٔ راهنما</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>قواعد این بازی</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>میان‌برهای صفحه‌کلید</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>داوری</translation>
    </message>
    <message>
        <source>Recen&amp;t files</source>
        <translation>فایل‌های اخیر</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;بازی</translation>
    </message>
    <message>
        <source>Tools &amp;panel</source>
        <translation>ستون ابزارها</translation>
    </message>
    <message>
        <source>&amp;Moves panel</source>
        <translation>ستون حرکت‌ها</translation>
    </message>
    <message>
        <source>&amp;Find the three answers</source>
        <translation>یافتن هر سه پاسخ</translation>
    </message>
    <message>
        <source>&amp;Solve a folder of walls…</source>
        <translation>حل پوشهٔ دیوارها…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>خانه</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>کتابچهٔ راهنما</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>صفحه‌ها</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>صفحه</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Set a mark</source>
        <translation>تعیین نمره</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>مسئله</translation>
    </message>
    <message>
        <source>Mark, out of 100</source>
        <translation>نمره، از 100</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>The student sees it in the feedback</source>
        <translation>دانش‌آموز آن را در بازخورد می‌بیند</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>نام شما</translation>
    </message>
    <message>
        <source>Your &amp;colour</source>
        <translation>رنگ شما</translation>
    </message>
    <message>
        <source>Black, who moves first</source>
        <translation>سیاه، که اول حرکت می‌کند</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>Either, at random</source>
        <translation>تصادفی</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>حریف</translation>
    </message>
    <message>
        <source>&amp;Minutes for each side</source>
        <translation>دقیقه برای هر طرف</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بدون ساعت</translation>
    </message>
    <message>
        <source>S&amp;econds added each move</source>
        <translation>ثانیهٔ اضافه برای هر حرکت</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>O&amp;pening</source>
        <translation>گشایش</translation>
    </message>
    <message>
        <source>&amp;Aids: rings, hints and taking back</source>
        <translation>کمک‌ها: حلقه‌ها، راهنمایی و پس گرفتن حرکت</translation>
    </message>
    <message>
        <source>Play each start with &amp;both colours</source>
        <translation>هر شروع با هر دو رنگ بازی شود</translation>
    </message>
</context>
<context>
    <name>NewWallDialog</name>
    <message>
        <source>New wall</source>
        <translation>دیوار جدید</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>دیوار</translation>
    </message>
    <message>
        <source>Part A: a colour for each brick</source>
        <translation>بخش الف: هر آجر یک رنگ</translation>
    </message>
    <message>
        <source>Part B: colours by rand</source>
        <translation>بخش ب: رنگ‌ها با rand</translation>
    </message>
    <message>
        <source>Part C: colours by rand</source>
        <translation>بخش ج: رنگ‌ها با rand</translation>
    </message>
    <message>
        <source>KDE board number</source>
        <translation>شمارهٔ صفحهٔ KDE</translation>
    </message>
    <message>
        <source>W&amp;idth</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>ارتفاع</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>قواعد</translation>
    </message>
    <message>
        <source>Only walls that c&amp;lear</source>
        <translation>فقط دیوار خالی‌شدنی</translation>
    </message>
    <message>
        <source>Random, by its number</source>
        <translation>تصادفی، از روی شماره</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <translation>شمارهٔ دیوار</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Restore it</source>
        <translation>بازگردانی</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Choose the encoding</source>
        <translation>انتخاب کدگذاری</translation>
    </message>
</context>
<context>
    <name>OwnInputPanel</name>
    <message>
        <source>An input of your own</source>
        <translation>ورودی خودتان</translation>
    </message>
    <message>
        <source>Type an input of your own</source>
        <translation>ورودی خودتان را بنویسید</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>اجرا</translation>
    </message>
    <message>
        <source>Run your program on this input (Ctrl+Enter)</source>
        <translation>اجرای برنامهٔ شما با این ورودی (⁦Ctrl+Enter⁩)</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>خروجی برنامه</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>خروجی درست</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>پیام‌ها</translation>
    </message>
</context>
<context>
    <name>OwnProblemPanel</name>
    <message>
        <source>Your problems</source>
        <translation>مسئله‌های شما</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جدید</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Take it off this list. Its files stay.</source>
        <translation>از این فهرست برداشته می‌شود. فایل‌هایش می‌مانند.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>فایل…</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>جنریتور</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>چکر</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>اختیاری</translation>
    </message>
    <message>
        <source>The checker’s style</source>
        <translation>نوع چکر</translation>
    </message>
    <message>
        <source>The judge for which the checker was written</source>
        <translation>سامانهٔ داوری‌ای که چکر برای آن نوشته شده است</translation>
    </message>
    <message>
        <source>Usual style</source>
        <translation>نوع معمول</translation>
    </message>
    <message>
        <source>Largest size of a case</source>
        <translation>بزرگ‌ترین اندازهٔ تست</translation>
    </message>
    <message>
        <source>Generator of cases</source>
        <translation>جنریتور تست‌ها</translation>
    </message>
    <message>
        <source>Checker of outputs</source>
        <translation>چکر خروجی‌ها</translation>
    </message>
    <message>
        <source>Reference solution</source>
        <translation>راه‌حل مرجع</translation>
    </message>
</context>
<context>
    <name>PartCard</name>
    <message>
        <source>Side of the wall</source>
        <translation>ضلع دیوار</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>اجرا</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>پاسخ</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>کپی پاسخ</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>مقدار دقیق</translation>
    </message>
    <message>
        <source>Copy the exact value</source>
        <translation>کپی مقدار دقیق</translation>
    </message>
    <message>
        <source>Show on board</source>
        <translation>نمایش روی صفحه</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>Side, n</source>
        <translation>ضلع (⁦n⁩)</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>The end of the game</source>
        <translation>پایان بازی</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>بازبینی</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>بازبینی این بازی</translation>
    </message>
    <message>
        <source>See what each move cost</source>
        <translation>دیدن زیان هر حرکت</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>بازی دوباره</translation>
    </message>
    <message>
        <source>The same again, with the colours swapped</source>
        <translation>همین بازی، با رنگ‌های برعکس</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>بازی با کامپیوتر</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Search for a second, and mark the best move</source>
        <translation>یک ثانیه جست‌وجو و نشان دادن بهترین حرکت</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>پس گرفتن</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>پس گرفتن یک حرکت</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>حرکت کن</translation>
    </message>
    <message>
        <source>Have the computer move at once, for whichever side is to</source>
        <translation>کامپیوتر همین حالا به جای طرفی که نوبتش است حرکت کند</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>بازی جدید…</translation>
    </message>
    <message>
        <source>Choose a colour, a level, a clock and a start</source>
        <translation>انتخاب رنگ، سطح، ساعت و نوع شروع</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>تسلیم</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>The player’s summary</source>
        <translation>کارنامهٔ بازیکن</translation>
    </message>
</context>
<context>
    <name>PlayerStrip</name>
    <message>
        <source>Who plays this side: a person, or the computer at a level from 1 to 10</source>
        <translation>چه کسی این طرف را بازی کند: انسان، یا کامپیوتر در سطح 1 تا 10</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>Your mistakes</source>
        <translation>اشتباه‌های شما</translation>
    </message>
    <message>
        <source>Practise your mistakes</source>
        <translation>تمرین اشتباه‌ها</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>آخر بازی</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>خانه‌های خالی</translation>
    </message>
    <message>
        <source>Make an endgame</source>
        <translation>ساختن آخر بازی</translation>
    </message>
    <message>
        <source>Your openings</source>
        <translation>گشایش‌های شما</translation>
    </message>
    <message>
        <source>The repertoire’s colour</source>
        <translation>رنگ گشایش‌ها</translation>
    </message>
    <message>
        <source>At times, the computer plays a common move that your repertoire lacks</source>
        <translation>کامپیوتر گاهی حرکت رایجی می‌کند که در گشایش‌های شما نیست</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تمرین گشایش</translation>
    </message>
    <message>
        <source>Drill the repertoire</source>
        <translation>تمرین گشایش‌ها</translation>
    </message>
    <message>
        <source>The mistakes of your own games come back as puzzles, until you know them.</source>
        <translation>اشتباه‌های بازی‌های خودتان به شکل معما برمی‌گردند تا یادشان بگیرید.</translation>
    </message>
    <message>
        <source>Exactly one move wins. Find it, and play on against perfect defence.</source>
        <translation>فقط یک حرکت می‌برد. آن را پیدا کنید و در برابر دفاع بی‌نقص ادامه دهید.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>شروع تمرین</translation>
    </message>
    <message>
        <source>Also replies that I have not prepared</source>
        <translation>با پاسخ‌هایی که آماده نکرده‌ام</translation>
    </message>
    <message>
        <source>A drill asks for your moves in the lines that you have prepared.</source>
        <translation>در تمرین گشایش، حرکت‌های شما در مسیرهایی که آماده کرده‌اید پرسیده می‌شود.</translation>
    </message>
    <message>
        <source>Edit the lines</source>
        <translation>ویرایش مسیرها</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Olympiad</source>
        <translation>المپیاد</translation>
    </message>
    <message>
        <source>x bricks score x³. A single brick is a move.</source>
        <translation>برداشتن x آجر ⁦x³⁩ امتیاز دارد. آجر تنها را هم می‌توان برداشت.</translation>
    </message>
    <message>
        <source>SameGame</source>
        <translation>SameGame</translation>
    </message>
    <message>
        <source>KSame</source>
        <translation>KSame</translation>
    </message>
    <message>
        <source>Tatham (x−1)²</source>
        <translation>تاتهام ⁦(x−1)²⁩</translation>
    </message>
    <message>
        <source>Tatham (x−2)²</source>
        <translation>تاتهام ⁦(x−2)²⁩</translation>
    </message>
    <message>
        <source>x bricks score (x−1)², with no bonus.</source>
        <translation>برداشتن x آجر ⁦(x−1)²⁩ امتیاز دارد. جایزه‌ای در کار نیست.</translation>
    </message>
    <message>
        <source>x bricks score (x−2)², with no bonus.</source>
        <translation>برداشتن x آجر ⁦(x−2)²⁩ امتیاز دارد. جایزه‌ای در کار نیست.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>کوچک</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>کلاسیک</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>مسابقه</translation>
    </message>
    <message>
        <source>Part A</source>
        <translation>بخش الف</translation>
    </message>
    <message>
        <source>Part B</source>
        <translation>بخش ب</translation>
    </message>
    <message>
        <source>Part C</source>
        <translation>بخش ج</translation>
    </message>
    <message>
        <source>x bricks score (x−2)², and a cleared wall 1000 more. Bricks that are left cost points.</source>
        <translation>برداشتن x آجر ⁦(x−2)²⁩ امتیاز دارد و خالی کردن دیوار 1000. آجرهای باقی‌مانده جریمه دارند.</translation>
    </message>
    <message>
        <source>x bricks score (x−2)², and a cleared wall 1000 more.</source>
        <translation>برداشتن x آجر ⁦(x−2)²⁩ امتیاز دارد و خالی کردن دیوار 1000.</translation>
    </message>
</context>
<context>
    <name>RecordsPanel</name>
    <message>
        <source>Records</source>
        <translation>رکوردها</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>توضیح</translation>
    </message>
</context>
<context>
    <name>RepertoirePanel</name>
    <message>
        <source>The repertoire’s colour</source>
        <translation>رنگ گشایش‌ها</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>افزودن مسیر</translation>
    </message>
    <message>
        <source>Add this line to the repertoire</source>
        <translation>افزودن این مسیر به گشایش‌ها</translation>
    </message>
    <message>
        <source>Add the moves up to the board to this colour’s repertoire</source>
        <translation>حرکت‌ها را تا چیدمان روی صفحه به گشایش‌های این رنگ اضافه می‌کند</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>جایگزین کن</translation>
    </message>
    <message>
        <source>Make these my only answers</source>
        <translation>همین‌ها تنها پاسخ‌های من باشند</translation>
    </message>
    <message>
        <source>Add the moves up to the board, and remove your other answers on the way</source>
        <translation>حرکت‌ها را تا چیدمان روی صفحه اضافه می‌کند و پاسخ‌های دیگر شما را در این مسیر برمی‌دارد</translation>
    </message>
    <message>
        <source>Remove move</source>
        <translation>برداشتن حرکت</translation>
    </message>
    <message>
        <source>Remove the last move on the board from the repertoire, with what follows it</source>
        <translation>آخرین حرکتِ روی صفحه را، با دنباله‌اش، از گشایش‌ها برمی‌دارد</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>برگشت</translation>
    </message>
    <message>
        <source>Undo the repertoire’s last change</source>
        <translation>برگرداندن آخرین تغییر گشایش‌ها</translation>
    </message>
    <message>
        <source>Positions with more than one answer</source>
        <translation>چیدمان‌هایی با بیش از یک پاسخ</translation>
    </message>
    <message>
        <source>The repertoire</source>
        <translation>گشایش‌های شما</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>مسیرها</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>مسیرهای شما</translation>
    </message>
    <message>
        <source>Remove line</source>
        <translation>برداشتن مسیر</translation>
    </message>
    <message>
        <source>Remove the selected line, as far back as it is the only one</source>
        <translation>مسیر انتخاب‌شده را تا جایی که از مسیرهای دیگر جدا می‌شود برمی‌دارد</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>Open the repertoire</source>
        <translation>باز کردن گشایش‌ها</translation>
    </message>
    <message>
        <source>Put the repertoire on the board, to edit and save it</source>
        <translation>گشایش‌ها را برای ویرایش و ذخیره روی صفحه می‌آورد</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>جاهای خالی</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>هر حریفی</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>حریف</translation>
    </message>
    <message>
        <source>Replies that you do not cover</source>
        <translation>حرکت‌هایی که برایشان پاسخی ندارید</translation>
    </message>
    <message>
        <source>Drill, from this line</source>
        <translation>تمرین، با شروع از این مسیر</translation>
    </message>
    <message>
        <source>Drill the repertoire, and begin with the line on the board</source>
        <translation>تمرین گشایش‌ها را با مسیرِ روی صفحه شروع می‌کند</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>مسیر تازه</translation>
    </message>
    <message>
        <source>Go to the starting position, for a new line</source>
        <translation>برای مسیری تازه به چیدمان اولیه می‌رود</translation>
    </message>
</context>
<context>
    <name>ReplacedDialog</name>
    <message>
        <source>Replaced games</source>
        <translation>بازی‌های جایگزین‌شده</translation>
    </message>
    <message>
        <source>Find by name, moves or date</source>
        <translation>جست‌وجو با نام، حرکت‌ها یا تاریخ</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Move number</source>
        <translation>شمارهٔ حرکت</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>عقب</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>یک حرکت به عقب</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>پخش</translation>
    </message>
    <message>
        <source>Play through the moves</source>
        <translation>پخش حرکت‌ها</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>جلو</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>یک حرکت به جلو</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Reveal the answer</source>
        <translation>نمایش پاسخ درست</translation>
    </message>
    <message>
        <source>Show on board</source>
        <translation>نمایش روی صفحه</translation>
    </message>
    <message>
        <source>Faults, the gravest first</source>
        <translation>ایرادها، به ترتیب اهمیت</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>ورودی</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>خروجی درست</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>خروجی برنامه</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>پیام‌ها</translation>
    </message>
    <message>
        <source>Play beside it</source>
        <translation>بازی در کنار آن</translation>
    </message>
    <message>
        <source>On the board, each of your moves then goes to your program too</source>
        <translation>روی صفحه، هر حرکت شما به برنامه‌تان هم داده می‌شود</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>تست</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>کد</translation>
    </message>
    <message>
        <source>The source, as it was judged</source>
        <translation>کد، همان‌طور که داوری شد</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>همهٔ تست‌ها</translation>
    </message>
    <message>
        <source>The cases, with their time and memory</source>
        <translation>تست‌ها، با زمان و حافظه‌شان</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>آزمایش</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>بازبینی</translation>
    </message>
    <message>
        <source>Find what each move of this game lost</source>
        <translation>یافتن زیان هر حرکت این بازی</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>Black’s lead after each move</source>
        <translation>برتری سیاه پس از هر حرکت</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>بهتر</translation>
    </message>
    <message>
        <source>Refutation</source>
        <translation>پاسخ حریف</translation>
    </message>
    <message>
        <source>Deeper</source>
        <translation>عمیق‌تر</translation>
    </message>
    <message>
        <source>Search every move further and further, until you stop it</source>
        <translation>جست‌وجوی هرچه عمیق‌تر همهٔ حرکت‌ها، تا وقتی که متوقفش کنید</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>باز کردن یک بازی…</translation>
    </message>
    <message>
        <source>Go through this game’s mistakes as puzzles, from the move on the board</source>
        <translation>تمرین اشتباه‌های این بازی، از حرکتی که روی صفحه است</translation>
    </message>
</context>
<context>
    <name>RobotCard</name>
    <message>
        <source>Step</source>
        <translation>مرحله</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>آجر</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>Of the wall on the board: the sum of number × colour over its bricks</source>
        <translation>مجموع حاصل‌ضرب شماره در رنگ، برای همهٔ آجرهای دیوار کنونی</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>مجموع</translation>
    </message>
</context>
<context>
    <name>SameProgramsDialog</name>
    <message>
        <source>The same program</source>
        <translation>برنامهٔ یکسان</translation>
    </message>
    <message>
        <source>These two are the same but for names, comments and spacing. That changes no mark.</source>
        <translation>این دو جز در نام‌ها، توضیح‌ها و فاصله‌ها یکسان‌اند. این هیچ نمره‌ای را تغییر نمی‌دهد.</translation>
    </message>
    <message>
        <source>The other student</source>
        <translation>دانش‌آموز دیگر</translation>
    </message>
    <message>
        <source>This student’s source</source>
        <translation>کد این دانش‌آموز</translation>
    </message>
    <message>
        <source>The other student’s source</source>
        <translation>کد دانش‌آموز دیگر</translation>
    </message>
</context>
<context>
    <name>ScoreSheetDialog</name>
    <message>
        <source>Enter a score sheet</source>
        <translation>وارد کردن برگهٔ ثبت بازی</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>شماره‌ها</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>برگهٔ ثبت بازی</translation>
    </message>
    <message>
        <source>&amp;Repairs</source>
        <translation>اصلاح‌ها</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>اصلاح‌ها</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Such as f5 d6 c3, with ? for a move that you cannot read</source>
        <translation>مانند ⁦f5 d6 c3⁩؛ به‌جای حرکت ناخوانا «؟» بگذارید</translation>
    </message>
    <message>
        <source>Black’s &amp;score</source>
        <translation>امتیاز سیاه</translation>
    </message>
    <message>
        <source>Black’s final score</source>
        <translation>امتیاز پایانی سیاه</translation>
    </message>
    <message>
        <source>Black’s discs at the end. They help to choose between repairs</source>
        <translation>شمار مهره‌های سیاه در پایان؛ به انتخاب میان اصلاح‌ها کمک می‌کند</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>نامعلوم</translation>
    </message>
    <message>
        <source>&amp;Fill from the board</source>
        <translation>پر کردن از روی صفحه</translation>
    </message>
    <message>
        <source>Copy the game that is on the board, to correct a move and keep those after it</source>
        <translation>بازیِ روی صفحه را این‌جا بیاورید تا حرکتی را درست کنید و حرکت‌های بعدی بمانند</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Put it on the board</source>
        <translation>گذاشتن روی صفحه</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>میان‌برهای صفحه‌کلید</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>فرمان</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>کلیدها</translation>
    </message>
</context>
<context>
    <name>StepsPanel</name>
    <message>
        <source>What your program prints at each step of the problem’s own wall</source>
        <translation>آنچه برنامهٔ شما در هر مرحله از دیوار خود مسئله چاپ می‌کند</translation>
    </message>
    <message>
        <source>Paste any numbers, a line for each step: the chosen brick, the component’s size, the bricks left, the total so far</source>
        <translation>هر عددی را بچسبانید، یک خط برای هر مرحله: آجر انتخاب‌شده، اندازهٔ مؤلفه، آجرهای باقی‌مانده، مجموع تا آن‌جا</translation>
    </message>
    <message>
        <source>Find the first wrong step</source>
        <translation>یافتن اولین گام نادرست</translation>
    </message>
    <message>
        <source>Tiny walls, to try by hand</source>
        <translation>دیوارهای کوچک، برای آزمودن با دست</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>شاخه‌ها</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>شاخهٔ اصلی شود</translation>
    </message>
    <message>
        <source>Make this variation the main line</source>
        <translation>این شاخه، شاخهٔ اصلی شود</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete this move and all that follows it</source>
        <translation>حذف این حرکت و همهٔ حرکت‌های بعد از آن</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>کاوشگر</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>یادداشت برای این حرکت</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>حذف از این حرکت به بعد</translation>
    </message>
    <message>
        <source>What is known of each move</source>
        <translation>اطلاعات هر حرکت</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>بازگشت به بازی</translation>
    </message>
    <message>
        <source>Leave this variation for the main line</source>
        <translation>از این شاخه به خط اصلی برگردید</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>زیان‌ها</translation>
    </message>
</context>
<context>
    <name>VariantPanel</name>
    <message>
        <source>Give a class a wall problem whose answers are nowhere to be found. The statement and every check use the numbers below.</source>
        <translation>به کلاس مسئلهٔ دیواری بدهید که پاسخش هیچ‌جا پیدا نمی‌شود. صورت مسئله و همهٔ داوری‌ها عددهای زیر را به کار می‌برند.</translation>
    </message>
    <message>
        <source>Make a fresh variant</source>
        <translation>ساختن نسخهٔ جدید</translation>
    </message>
    <message>
        <source>Use the contest’s</source>
        <translation>عددهای مسابقه</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>باز کردن…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Part A</source>
        <translation>بخش الف</translation>
    </message>
    <message>
        <source>The size in part A</source>
        <translation>ضلع در بخش الف</translation>
    </message>
    <message>
        <source>Part B</source>
        <translation>بخش ب</translation>
    </message>
    <message>
        <source>The size in part B</source>
        <translation>ضلع در بخش ب</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>The colours in part B</source>
        <translation>رنگ‌ها در بخش ب</translation>
    </message>
    <message>
        <source>Part C</source>
        <translation>بخش ج</translation>
    </message>
    <message>
        <source>The size in part C</source>
        <translation>ضلع در بخش ج</translation>
    </message>
    <message>
        <source>The colours in part C</source>
        <translation>رنگ‌ها در بخش ج</translation>
    </message>
    <message>
        <source>The factor of x²</source>
        <translation>ضریب ⁦x²⁩</translation>
    </message>
    <message>
        <source>The factor of x</source>
        <translation>ضریب x</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>جملهٔ ثابت</translation>
    </message>
    <message>
        <source>The modulus</source>
        <translation>پیمانه</translation>
    </message>
    <message>
        <source>For the class</source>
        <translation>برای کلاس</translation>
    </message>
    <message>
        <source>Save the handout…</source>
        <translation>ذخیرهٔ برگهٔ سؤال…</translation>
    </message>
    <message>
        <source>Save the key…</source>
        <translation>ذخیرهٔ پاسخ‌نامه…</translation>
    </message>
    <message>
        <source>Side, n</source>
        <translation>ضلع (⁦n⁩)</translation>
    </message>
    <message>
        <source>The formula in rand</source>
        <translation>فرمول ⁦rand⁩</translation>
    </message>
    <message>
        <source>The modulus, Δ</source>
        <translation>پیمانه (⁦Δ⁩)</translation>
    </message>
</context>
<context>
    <name>WallPage</name>
    <message>
        <source>Numbers</source>
        <translation>شماره‌ها</translation>
    </message>
    <message>
        <source>Show each brick’s number</source>
        <translation>نمایش شمارهٔ هر آجر</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>ویرایش</translation>
    </message>
    <message>
        <source>Click to paint a brick or to add one on top; right-click to take one out</source>
        <translation>برای رنگ کردن آجر یا افزودن آجر در بالا کلیک کنید؛ برای برداشتن آجر کلیک راست کنید</translation>
    </message>
    <message>
        <source>The colour to paint with</source>
        <translation>رنگ قلم</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>رنگ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>کوچک‌نمایی</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>بزرگ‌نمایی</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>نمایش همه</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>دیوار</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Number the bricks</source>
        <translation>شماره‌گذاری آجرها</translation>
    </message>
    <message>
        <source>Edit the wall</source>
        <translation>ویرایش دیوار</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>برگشت</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>از اول</translation>
    </message>
    <message>
        <source>Play the same wall from its start</source>
        <translation>همین دیوار را از اول بازی کنید</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Search for a second, and mark the best move</source>
        <translation>یک ثانیه جست‌وجو و نشان دادن بهترین حرکت</translation>
    </message>
    <message>
        <source>Deal a wall</source>
        <translation>چیدن دیوار جدید</translation>
    </message>
    <message>
        <source>Another wall of the kind that is on the board</source>
        <translation>دیوار دیگری از همین نوع</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>کاربرگ</translation>
    </message>
    <message>
        <source>One idea</source>
        <translation>یک ایده</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>ایده</translation>
    </message>
    <message>
        <source>Endgames, with empty squares</source>
        <translation>آخر بازی، با این تعداد خانهٔ خالی</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>خانه‌های خالی</translation>
    </message>
    <message>
        <source>The mistakes in my deck</source>
        <translation>اشتباه‌های کارت‌های من</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>صفحه‌ها</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>English</source>
        <translation>انگلیسی</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>فارسی</translation>
    </message>
    <message>
        <source>Each A4 page has six diagrams. The key is a second PDF, beside the first.</source>
        <translation>هر صفحهٔ ⁦A4⁩ شش دیاگرام دارد. پاسخ‌نامه در فایلی جدا کنار آن ذخیره می‌شود.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>a coordinate is missing</source>
        <translation>یکی از مختصات جا افتاده است</translation>
    </message>
    <message>
        <source>{0} is outside the signed 64-bit range</source>
        <translation>‏{0} از بازهٔ عددهای 64 بیتی علامت‌دار بیرون است</translation>
    </message>
    <message>
        <source>{0} is not a whole number</source>
        <translation>‏{0} عدد صحیح نیست</translation>
    </message>
    <message>
        <source>only a pawn can be added</source>
        <translation>فقط سرباز را می‌توان اضافه کرد</translation>
    </message>
    <message>
        <source>the square is taken</source>
        <translation>خانه پر است</translation>
    </message>
    <message>
        <source>the square is empty</source>
        <translation>خانه خالی است</translation>
    </message>
    <message>
        <source>a king cannot be removed</source>
        <translation>شاه را نمی‌توان برداشت</translation>
    </message>
    <message>
        <source>no such piece stands on that square</source>
        <translation>چنین مهره‌ای در آن خانه نیست</translation>
    </message>
    <message>
        <source>the piece is there already</source>
        <translation>مهره همین حالا در آن خانه است</translation>
    </message>
    <message>
        <source>a piece cannot capture its own colour</source>
        <translation>مهره نمی‌تواند مهرهٔ هم‌رنگ خود را بزند</translation>
    </message>
    <message>
        <source>a king cannot be captured</source>
        <translation>شاه را نمی‌توان زد</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;</source>
        <translation>«⁨{0}⁩»</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>خوانده نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>a line that starts with {0} is missing</source>
        <translation>خطی که با ⁨{0}⁩ شروع شود جا افتاده است</translation>
    </message>
    <message>
        <source>row {0}, column {1} holds no brick</source>
        <translation>در سطر {0} و ستون {1} آجری نیست</translation>
    </message>
    <message>
        <source>the brick in row {0}, column {1} stands alone, and these rules need two</source>
        <translation>آجر سطر {0} و ستون {1} تنهاست، و در این قواعد دست‌کم دو آجر لازم است</translation>
    </message>
    <message>
        <source>the {0} text is damaged</source>
        <translation>متن ⁦{0}⁩ آسیب دیده است</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short at {0}</source>
        <translation>این JSON در {0} آسیب دیده یا ناتمام است</translation>
    </message>
    <message>
        <source>this is not Othello but {0}, where the fewest discs win</source>
        <translation>این اتللو نیست، {0} است، که در آن هر کس مهرهٔ کمتری داشته باشد می‌برد</translation>
    </message>
    <message>
        <source>{0} was passed over as text</source>
        <translation>‏{0} متن عادی بود و نادیده گرفته شد</translation>
    </message>
    <message>
        <source>there is more than one wall here; give one to a file</source>
        <translation>بیش از یک دیوار پیدا شد؛ در هر فایل یکی بگذارید</translation>
    </message>
    <message>
        <source>this line is read as a game of its own, though it could go on with the one before</source>
        <translation>این خط بازی جداگانه‌ای حساب شد، هرچند می‌توانست ادامهٔ بازی قبلی باشد</translation>
    </message>
    <message>
        <source>this folder is empty</source>
        <translation>این پوشه خالی است</translation>
    </message>
    <message>
        <source>prints nothing</source>
        <translation>چیزی چاپ نمی‌کند</translation>
    </message>
    <message>
        <source>prints {0}</source>
        <translation>‏⁦{0}⁩ چاپ می‌کند</translation>
    </message>
    <message>
        <source>After line {0}: {1}</source>
        <translation>پس از خط {0}: ⁦{1}⁩</translation>
    </message>
    <message>
        <source>its output starts with a byte order mark</source>
        <translation>خروجی‌اش با کاراکتر نامرئی «نشانهٔ ترتیب بایت» شروع می‌شود</translation>
    </message>
    <message>
        <source>its answer is right, but the spaces or line breaks in it are not</source>
        <translation>پاسخش درست است، ولی فاصله‌ها یا خط‌بندی آن درست نیست</translation>
    </message>
    <message>
        <source>its answer is right, but for capital and small letters</source>
        <translation>پاسخش درست است، ولی حروف بزرگ و کوچک را رعایت نکرده است</translation>
    </message>
    <message>
        <source>part C&apos;s best score cannot be proven, so no answer can be judged</source>
        <translation>بهترین امتیاز بخش ج اثبات نمی‌شود، پس پاسخی را نمی‌توان داوری کرد</translation>
    </message>
    <message>
        <source>this is not one game in SGF</source>
        <translation>این فایل باید دقیقاً یک بازی با قالب SGF داشته باشد</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>بازی تمام شده است</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>نوبت سیاه</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>نوبت سفید</translation>
    </message>
    <message>
        <source>Black’s lead after each move</source>
        <translation>برتری سیاه پس از هر حرکت</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>زیان (مهره)</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>قرعه</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>بهتر</translation>
    </message>
    <message>
        <source>Refutation</source>
        <translation>پاسخ حریف</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Black’s lead</source>
        <translation>برتری سیاه</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>توضیح</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>عمودی</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>ببر</translation>
    </message>
    <message>
        <source>Aubrey</source>
        <translation>اوبری</translation>
    </message>
    <message>
        <source>Classical Aubrey</source>
        <translation>اوبری کلاسیک</translation>
    </message>
    <message>
        <source>Feldborg Aubrey</source>
        <translation>اوبری فلدبورگ</translation>
    </message>
    <message>
        <source>Edmead Aubrey</source>
        <translation>اوبری ادمید</translation>
    </message>
    <message>
        <source>Central Tiger</source>
        <translation>ببر مرکزی</translation>
    </message>
    <message>
        <source>Small Central Tiger</source>
        <translation>ببر مرکزی کوچک</translation>
    </message>
    <message>
        <source>Rose-Bill</source>
        <translation>رز-بیل</translation>
    </message>
    <message>
        <source>Central Rose-Bill</source>
        <translation>رز-بیل مرکزی</translation>
    </message>
    <message>
        <source>Massive Triangle</source>
        <translation>مثلث انبوه</translation>
    </message>
    <message>
        <source>Warsaw Triangle</source>
        <translation>مثلث ورشو</translation>
    </message>
    <message>
        <source>Caspard</source>
        <translation>کاسپار</translation>
    </message>
    <message>
        <source>Delayed Caspard</source>
        <translation>کاسپار دیرهنگام</translation>
    </message>
    <message>
        <source>Delayed Tamenori</source>
        <translation>تامنوری دیرهنگام</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>کفشدوزک</translation>
    </message>
    <message>
        <source>Thor Ladybird</source>
        <translation>کفشدوزک تور</translation>
    </message>
    <message>
        <source>Modern Ladybird</source>
        <translation>کفشدوزک نوین</translation>
    </message>
    <message>
        <source>Classical Ladybird</source>
        <translation>کفشدوزک کلاسیک</translation>
    </message>
    <message>
        <source>Nicolet Triangle</source>
        <translation>مثلث نیکوله</translation>
    </message>
    <message>
        <source>Central Nicolet Triangle</source>
        <translation>مثلث نیکولهٔ مرکزی</translation>
    </message>
    <message>
        <source>Flat Nicolet Triangle</source>
        <translation>مثلث نیکولهٔ تخت</translation>
    </message>
    <message>
        <source>Tamenori</source>
        <translation>تامنوری</translation>
    </message>
    <message>
        <source>Stockholm</source>
        <translation>استکهلم</translation>
    </message>
    <message>
        <source>Classical Tamenori</source>
        <translation>تامنوری کلاسیک</translation>
    </message>
    <message>
        <source>Japanese Tamenori</source>
        <translation>تامنوری ژاپنی</translation>
    </message>
    <message>
        <source>French Tamenori</source>
        <translation>تامنوری فرانسوی</translation>
    </message>
    <message>
        <source>London Tamenori</source>
        <translation>تامنوری لندن</translation>
    </message>
    <message>
        <source>English Tamenori</source>
        <translation>تامنوری انگلیسی</translation>
    </message>
    <message>
        <source>In My Country</source>
        <translation>«در کشور من»</translation>
    </message>
    <message>
        <source>Flat In My Country</source>
        <translation>«در کشور من» تخت</translation>
    </message>
    <message>
        <source>Geisha</source>
        <translation>گیشا</translation>
    </message>
    <message>
        <source>Ghirardato Geisha</source>
        <translation>گیشای گیرارداتو</translation>
    </message>
    <message>
        <source>Shifted Central Tiger</source>
        <translation>ببر مرکزی جابه‌جاشده</translation>
    </message>
    <message>
        <source>Shifted Geisha</source>
        <translation>گیشای جابه‌جاشده</translation>
    </message>
    <message>
        <source>Great Central Tiger</source>
        <translation>ببر مرکزی بزرگ</translation>
    </message>
    <message>
        <source>Penloup-Juhem</source>
        <translation>پانلو-ژوئم</translation>
    </message>
    <message>
        <source>Tastet Penloup-Juhem</source>
        <translation>پانلو-ژوئم تاسته</translation>
    </message>
    <message>
        <source>Kaneda Penloup-Juhem</source>
        <translation>پانلو-ژوئم کاندا</translation>
    </message>
    <message>
        <source>Andriani Penloup-Juhem</source>
        <translation>پانلو-ژوئم آندریانی</translation>
    </message>
    <message>
        <source>Ohyanagi Penloup-Juhem</source>
        <translation>پانلو-ژوئم اویاناگی</translation>
    </message>
    <message>
        <source>Classical Central Tiger</source>
        <translation>ببر مرکزی کلاسیک</translation>
    </message>
    <message>
        <source>Paris Central Tiger</source>
        <translation>ببر مرکزی پاریس</translation>
    </message>
    <message>
        <source>Athens Central Tiger</source>
        <translation>ببر مرکزی آتن</translation>
    </message>
    <message>
        <source>Murakami Central Tiger</source>
        <translation>ببر مرکزی موراکامی</translation>
    </message>
    <message>
        <source>Ishii</source>
        <translation>ایشی‌ای</translation>
    </message>
    <message>
        <source>Japanese Central Tiger</source>
        <translation>ببر مرکزی ژاپنی</translation>
    </message>
    <message>
        <source>Mainline Tiger</source>
        <translation>ببر اصلی</translation>
    </message>
    <message>
        <source>Plowman Central Tiger</source>
        <translation>ببر مرکزی پلاومن</translation>
    </message>
    <message>
        <source>Andersson Central Tiger</source>
        <translation>ببر مرکزی آندرسون</translation>
    </message>
    <message>
        <source>Baltic Central Tiger</source>
        <translation>ببر مرکزی بالتیک</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>برایت‌ول</translation>
    </message>
    <message>
        <source>Inner Brightwell</source>
        <translation>برایت‌ول درونی</translation>
    </message>
    <message>
        <source>English Brightwell</source>
        <translation>برایت‌ول انگلیسی</translation>
    </message>
    <message>
        <source>Leader Brightwell</source>
        <translation>برایت‌ول لیدر</translation>
    </message>
    <message>
        <source>Butterfly Brightwell</source>
        <translation>برایت‌ول پروانه‌ای</translation>
    </message>
    <message>
        <source>Wing Brightwell</source>
        <translation>برایت‌ول بال‌دار</translation>
    </message>
    <message>
        <source>Orca</source>
        <translation>نهنگ قاتل</translation>
    </message>
    <message>
        <source>Cambridge Orca</source>
        <translation>نهنگ قاتل کمبریج</translation>
    </message>
    <message>
        <source>Diagonal Orca</source>
        <translation>نهنگ قاتل قطری</translation>
    </message>
    <message>
        <source>Flat Orca</source>
        <translation>نهنگ قاتل تخت</translation>
    </message>
    <message>
        <source>Outer Brightwell</source>
        <translation>برایت‌ول بیرونی</translation>
    </message>
    <message>
        <source>Hourglass Brightwell</source>
        <translation>برایت‌ول ساعت‌شنی</translation>
    </message>
    <message>
        <source>Waiting Brightwell</source>
        <translation>برایت‌ول انتظاری</translation>
    </message>
    <message>
        <source>Leader&apos;s Tiger</source>
        <translation>ببر لیدر</translation>
    </message>
    <message>
        <source>Outer Compact Tiger</source>
        <translation>ببر فشردهٔ بیرونی</translation>
    </message>
    <message>
        <source>Compact Triangle</source>
        <translation>مثلث فشرده</translation>
    </message>
    <message>
        <source>Aldaron</source>
        <translation>آلدارون</translation>
    </message>
    <message>
        <source>Triplet</source>
        <translation>سه‌قلو</translation>
    </message>
    <message>
        <source>Quadruplet</source>
        <translation>چهارقلو</translation>
    </message>
    <message>
        <source>Corner Compact Tiger</source>
        <translation>ببر فشردهٔ گوشه‌ای</translation>
    </message>
    <message>
        <source>Mainline Compact Tiger</source>
        <translation>ببر فشردهٔ اصلی</translation>
    </message>
    <message>
        <source>Flat Compact Tiger</source>
        <translation>ببر فشردهٔ تخت</translation>
    </message>
    <message>
        <source>Stephenson</source>
        <translation>استیونسن</translation>
    </message>
    <message>
        <source>Kung</source>
        <translation>کونگ</translation>
    </message>
    <message>
        <source>Diagonal Kung</source>
        <translation>کونگ قطری</translation>
    </message>
    <message>
        <source>Flat Kung</source>
        <translation>کونگ تخت</translation>
    </message>
    <message>
        <source>Concrete Kung</source>
        <translation>کونگ بتنی</translation>
    </message>
    <message>
        <source>Comp&apos;Oth</source>
        <translation>کامپ‌اوت</translation>
    </message>
    <message>
        <source>Lightning Bolt</source>
        <translation>آذرخش</translation>
    </message>
    <message>
        <source>Popov</source>
        <translation>پوپوف</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>عقرب</translation>
    </message>
    <message>
        <source>Piau-Puget Scorpion</source>
        <translation>عقرب پیو-پوژه</translation>
    </message>
    <message>
        <source>New Scorpion</source>
        <translation>عقرب جدید</translation>
    </message>
    <message>
        <source>Grouped Scorpion</source>
        <translation>عقرب گروهی</translation>
    </message>
    <message>
        <source>Jacpoth Scorpion</source>
        <translation>عقرب ژاکپوت</translation>
    </message>
    <message>
        <source>F.A.T. Draw</source>
        <translation>تساوی اف‌ای‌تی</translation>
    </message>
    <message>
        <source>Wada Scorpion</source>
        <translation>عقرب وادا</translation>
    </message>
    <message>
        <source>Classical Scorpion</source>
        <translation>عقرب کلاسیک</translation>
    </message>
    <message>
        <source>Warsaw Scorpion</source>
        <translation>عقرب ورشو</translation>
    </message>
    <message>
        <source>Luxembourg Scorpion</source>
        <translation>عقرب لوکزامبورگ</translation>
    </message>
    <message>
        <source>Ralle Diagonal Tiger</source>
        <translation>ببر قطری رال</translation>
    </message>
    <message>
        <source>Bicorne</source>
        <translation>کلاه دوشاخ</translation>
    </message>
    <message>
        <source>No-Kung</source>
        <translation>بی‌کونگ</translation>
    </message>
    <message>
        <source>Holgersson Diagonal Tiger</source>
        <translation>ببر قطری هولگرسون</translation>
    </message>
    <message>
        <source>Delayed Brightwell</source>
        <translation>برایت‌ول دیرهنگام</translation>
    </message>
    <message>
        <source>Brisson Popov</source>
        <translation>پوپوف بریسون</translation>
    </message>
    <message>
        <source>Edge Popov</source>
        <translation>پوپوف کناری</translation>
    </message>
    <message>
        <source>Murakami Popov</source>
        <translation>پوپوف موراکامی</translation>
    </message>
    <message>
        <source>Continued No-Kung</source>
        <translation>بی‌کونگ دنباله‌دار</translation>
    </message>
    <message>
        <source>Tau</source>
        <translation>تاو</translation>
    </message>
    <message>
        <source>Grouped Diagonal Tiger</source>
        <translation>ببر قطری گروهی</translation>
    </message>
    <message>
        <source>English Grouped Tiger</source>
        <translation>ببر گروهی انگلیسی</translation>
    </message>
    <message>
        <source>Milan Diagonal Tiger</source>
        <translation>ببر قطری میلان</translation>
    </message>
    <message>
        <source>Japanese Grouped Tiger</source>
        <translation>ببر گروهی ژاپنی</translation>
    </message>
    <message>
        <source>Hashimoto Diagonal Tiger</source>
        <translation>ببر قطری هاشیموتو</translation>
    </message>
    <message>
        <source>Parker</source>
        <translation>پارکر</translation>
    </message>
    <message>
        <source>Grouped Parker</source>
        <translation>پارکر گروهی</translation>
    </message>
    <message>
        <source>Rectangular Parker</source>
        <translation>پارکر مستطیلی</translation>
    </message>
    <message>
        <source>Bent Ganglion</source>
        <translation>گانگلیون خمیده</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>گربه</translation>
    </message>
    <message>
        <source>Nicolet</source>
        <translation>نیکوله</translation>
    </message>
    <message>
        <source>Modern Nicolet</source>
        <translation>نیکولهٔ نوین</translation>
    </message>
    <message>
        <source>Reversed Tanida</source>
        <translation>تانیدای وارونه</translation>
    </message>
    <message>
        <source>Roman</source>
        <translation>رومی</translation>
    </message>
    <message>
        <source>Chequered Cat</source>
        <translation>گربهٔ شطرنجی</translation>
    </message>
    <message>
        <source>Berner</source>
        <translation>برنر</translation>
    </message>
    <message>
        <source>Marconi Cat</source>
        <translation>گربهٔ مارکونی</translation>
    </message>
    <message>
        <source>Sakaguchi</source>
        <translation>ساکاگوچی</translation>
    </message>
    <message>
        <source>Handel Roman</source>
        <translation>رومی هندل</translation>
    </message>
    <message>
        <source>Andriani Cat</source>
        <translation>گربهٔ آندریانی</translation>
    </message>
    <message>
        <source>Russian Cat</source>
        <translation>گربهٔ روسی</translation>
    </message>
    <message>
        <source>American Cat</source>
        <translation>گربهٔ آمریکایی</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>ایتالیایی</translation>
    </message>
    <message>
        <source>No-Cat</source>
        <translation>بی‌گربه</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>پرستو</translation>
    </message>
    <message>
        <source>Continued No-Cat</source>
        <translation>بی‌گربه دنباله‌دار</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>اسب</translation>
    </message>
    <message>
        <source>Central Horse</source>
        <translation>اسب مرکزی</translation>
    </message>
    <message>
        <source>Hook Horse</source>
        <translation>اسب قلاب‌دار</translation>
    </message>
    <message>
        <source>Muller Horse</source>
        <translation>اسب مولر</translation>
    </message>
    <message>
        <source>Transverse Horse</source>
        <translation>اسب عرضی</translation>
    </message>
    <message>
        <source>Daunas Horse</source>
        <translation>اسب دونا</translation>
    </message>
    <message>
        <source>Roques Horse</source>
        <translation>اسب روک</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>بتا</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>بول</translation>
    </message>
    <message>
        <source>Ralle</source>
        <translation>رال</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>رز</translation>
    </message>
    <message>
        <source>Greenberg</source>
        <translation>گرینبرگ</translation>
    </message>
    <message>
        <source>Classical Greenberg</source>
        <translation>گرینبرگ کلاسیک</translation>
    </message>
    <message>
        <source>Polyakov Greenberg</source>
        <translation>گرینبرگ پولیاکوف</translation>
    </message>
    <message>
        <source>Diagonal Rose</source>
        <translation>رز قطری</translation>
    </message>
    <message>
        <source>Rose-Birth</source>
        <translation>رز-برث</translation>
    </message>
    <message>
        <source>Rose-Birdie</source>
        <translation>رز-بردی</translation>
    </message>
    <message>
        <source>Rose-Tamenori-Kling</source>
        <translation>رز-تامنوری-کلینگ</translation>
    </message>
    <message>
        <source>Piau Rose</source>
        <translation>رز پیو</translation>
    </message>
    <message>
        <source>Brightstein</source>
        <translation>برایت‌استاین</translation>
    </message>
    <message>
        <source>Andersson Brightstein</source>
        <translation>برایت‌استاین آندرسون</translation>
    </message>
    <message>
        <source>Classical Brightstein</source>
        <translation>برایت‌استاین کلاسیک</translation>
    </message>
    <message>
        <source>Tastet Brightstein</source>
        <translation>برایت‌استاین تاسته</translation>
    </message>
    <message>
        <source>Rotating Rose</source>
        <translation>رز چرخان</translation>
    </message>
    <message>
        <source>Daunas Rose</source>
        <translation>رز دونا</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>تخت</translation>
    </message>
    <message>
        <source>Rotating Flat</source>
        <translation>تخت چرخان</translation>
    </message>
    <message>
        <source>Transverse Flat</source>
        <translation>تخت عرضی</translation>
    </message>
    <message>
        <source>Amadeus Rose</source>
        <translation>رز آمادئوس</translation>
    </message>
    <message>
        <source>Kling Rotating Flat</source>
        <translation>تخت چرخان کلینگ</translation>
    </message>
    <message>
        <source>Murakami</source>
        <translation>موراکامی</translation>
    </message>
    <message>
        <source>Rotating Murakami</source>
        <translation>موراکامی چرخان</translation>
    </message>
    <message>
        <source>Japanese Murakami</source>
        <translation>موراکامی ژاپنی</translation>
    </message>
    <message>
        <source>Bruyninckx Rose</source>
        <translation>رز برونینکس</translation>
    </message>
    <message>
        <source>Delayed Greenberg</source>
        <translation>گرینبرگ دیرهنگام</translation>
    </message>
    <message>
        <source>Bhagat</source>
        <translation>باگات</translation>
    </message>
    <message>
        <source>Mainline Bhagat</source>
        <translation>باگات اصلی</translation>
    </message>
    <message>
        <source>Inoue</source>
        <translation>اینوئه</translation>
    </message>
    <message>
        <source>Iago</source>
        <translation>یاگو</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>شمن</translation>
    </message>
    <message>
        <source>Triangle Shaman</source>
        <translation>شمن مثلثی</translation>
    </message>
    <message>
        <source>Tau Shaman</source>
        <translation>شمن تاو</translation>
    </message>
    <message>
        <source>Flat Shaman</source>
        <translation>شمن تخت</translation>
    </message>
    <message>
        <source>Diagonal Shaman</source>
        <translation>شمن قطری</translation>
    </message>
    <message>
        <source>Mimura</source>
        <translation>میمورا</translation>
    </message>
    <message>
        <source>Collay</source>
        <translation>کوله</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>موازی</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>قطری</translation>
    </message>
    <message>
        <source>Semi-Wing</source>
        <translation>نیم‌بال</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>بال</translation>
    </message>
    <message>
        <source>Buffalo</source>
        <translation>گاومیش</translation>
    </message>
    <message>
        <source>Hokuriku Buffalo</source>
        <translation>گاومیش هوکوریکو</translation>
    </message>
    <message>
        <source>Tanida Buffalo</source>
        <translation>گاومیش تانیدا</translation>
    </message>
    <message>
        <source>Diagonal Cannibal</source>
        <translation>آدم‌خوار قطری</translation>
    </message>
    <message>
        <source>Classical Cannibal</source>
        <translation>آدم‌خوار کلاسیک</translation>
    </message>
    <message>
        <source>Central Cannibal</source>
        <translation>آدم‌خوار مرکزی</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>گورخر</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>ارابه</translation>
    </message>
    <message>
        <source>Troika</source>
        <translation>ترویکا</translation>
    </message>
    <message>
        <source>Maruoka Buffalo</source>
        <translation>گاومیش ماروئوکا</translation>
    </message>
    <message>
        <source>Pantheon</source>
        <translation>پانتئون</translation>
    </message>
    <message>
        <source>City</source>
        <translation>شهری</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>گاو</translation>
    </message>
    <message>
        <source>Rose-v-Toth</source>
        <translation>رز و توت</translation>
    </message>
    <message>
        <source>Landau</source>
        <translation>لاندائو</translation>
    </message>
    <message>
        <source>Maruoka</source>
        <translation>ماروئوکا</translation>
    </message>
    <message>
        <source>Tanida</source>
        <translation>تانیدا</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>قایق بادبانی</translation>
    </message>
    <message>
        <source>Diagonal Tanida</source>
        <translation>تانیدای قطری</translation>
    </message>
    <message>
        <source>Straight Tanida</source>
        <translation>تانیدای مستقیم</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>هواپیما</translation>
    </message>
    <message>
        <source>Straight Aircraft</source>
        <translation>هواپیمای مستقیم</translation>
    </message>
    <message>
        <source>Diagonal Aircraft</source>
        <translation>هواپیمای قطری</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>خفاش</translation>
    </message>
    <message>
        <source>Alternative Kling Bat</source>
        <translation>خفاش کلینگ جایگزین</translation>
    </message>
    <message>
        <source>Kling Bat</source>
        <translation>خفاش کلینگ</translation>
    </message>
    <message>
        <source>Melnikov</source>
        <translation>ملنیکوف</translation>
    </message>
    <message>
        <source>Piau Bat</source>
        <translation>خفاش پیو</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>دودکش</translation>
    </message>
    <message>
        <source>Raccoon</source>
        <translation>راکون</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>موشک</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>آب‌نبات چوبی</translation>
    </message>
    <message>
        <source>Hamilton</source>
        <translation>همیلتون</translation>
    </message>
    <message>
        <source>Sprague</source>
        <translation>اسپراگ</translation>
    </message>
    <message>
        <source>Raccoon Dog</source>
        <translation>سگ راکونی</translation>
    </message>
    <message>
        <source>Heath</source>
        <translation>هیث</translation>
    </message>
    <message>
        <source>Heath-Chimney</source>
        <translation>هیث-دودکش</translation>
    </message>
    <message>
        <source>Diagonal Heath-Chimney</source>
        <translation>هیث-دودکش قطری</translation>
    </message>
    <message>
        <source>Russian Heath-Chimney</source>
        <translation>هیث-دودکش روسی</translation>
    </message>
    <message>
        <source>Straight Heath-Chimney</source>
        <translation>هیث-دودکش مستقیم</translation>
    </message>
    <message>
        <source>Iwasaki</source>
        <translation>ایواساکی</translation>
    </message>
    <message>
        <source>Heath-Bat</source>
        <translation>هیث-خفاش</translation>
    </message>
    <message>
        <source>Grouped Heath-Bat</source>
        <translation>هیث-خفاش گروهی</translation>
    </message>
    <message>
        <source>Straight Heath-Bat</source>
        <translation>هیث-خفاش مستقیم</translation>
    </message>
    <message>
        <source>Central Heath-Bat</source>
        <translation>هیث-خفاش مرکزی</translation>
    </message>
    <message>
        <source>Murakami Heath-Bat</source>
        <translation>هیث-خفاش موراکامی</translation>
    </message>
    <message>
        <source>Chinese Heath-Bat</source>
        <translation>هیث-خفاش چینی</translation>
    </message>
    <message>
        <source>Classical Heath</source>
        <translation>هیث کلاسیک</translation>
    </message>
    <message>
        <source>Mimura II</source>
        <translation>میمورای دوم</translation>
    </message>
    <message>
        <source>Marconi Heath</source>
        <translation>هیث مارکونی</translation>
    </message>
    <message>
        <source>Edge Heath</source>
        <translation>هیث کناری</translation>
    </message>
    <message>
        <source>Shaman Heath</source>
        <translation>هیث شمن</translation>
    </message>
    <message>
        <source>Kawazoe Heath</source>
        <translation>هیث کاوازوئه</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>مار</translation>
    </message>
    <message>
        <source>Straight Snake</source>
        <translation>مار مستقیم</translation>
    </message>
    <message>
        <source>Berner Snake</source>
        <translation>مار برنر</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>هرم</translation>
    </message>
    <message>
        <source>Danish Snake</source>
        <translation>مار دانمارکی</translation>
    </message>
    <message>
        <source>Lysons</source>
        <translation>لایسنز</translation>
    </message>
    <message>
        <source>Nordic Snake</source>
        <translation>مار نوردیک</translation>
    </message>
    <message>
        <source>Transverse Snake</source>
        <translation>مار عرضی</translation>
    </message>
    <message>
        <source>Shibata Snake</source>
        <translation>مار شیباتا</translation>
    </message>
    <message>
        <source>X-square</source>
        <translation>خانهٔ ایکس</translation>
    </message>
    <message>
        <source>Black’s {0}</source>
        <translation>حرکت {0} سیاه</translation>
    </message>
    <message>
        <source>White’s {0}</source>
        <translation>حرکت {0} سفید</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>گشایش</translation>
    </message>
    <message>
        <source>Midgame</source>
        <translation>وسط بازی</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>آخر بازی</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>{0} was dealt.</source>
        <translation>‏{0} قرعه‌ای بود.</translation>
    </message>
    <message>
        <source>{0} is best.</source>
        <translation>‏{0} بهترین حرکت است.</translation>
    </message>
    <message>
        <source>{0} loses {1} discs; {2} is best.</source>
        <translation>زیان {0} برابر {1} مهره است؛ بهترین حرکت {2} بود.</translation>
    </message>
    <message>
        <source>No single move turned the game.</source>
        <translation>هیچ حرکتی به‌تنهایی نتیجهٔ بازی را عوض نکرد.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, turned a win into a loss.</source>
        <translation>‏{1} (شمارهٔ {0}) برد را به باخت تبدیل کرد.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, turned a level game into a loss.</source>
        <translation>‏{1} (شمارهٔ {0}) بازی مساوی را به باخت تبدیل کرد.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, turned a win into a level game.</source>
        <translation>‏{1} (شمارهٔ {0}) برد را به مساوی تبدیل کرد.</translation>
    </message>
    <message>
        <source>Install Python 3.</source>
        <translation>پایتون 3 را نصب کنید.</translation>
    </message>
    <message>
        <source>Install a Java development kit (JDK).</source>
        <translation>بستهٔ توسعهٔ جاوا ⁦(JDK)⁩ را نصب کنید.</translation>
    </message>
    <message>
        <source>Install MinGW-w64, as from MSYS2 or WinLibs, and add its bin folder to the PATH. Or compile the program yourself, and check its .exe file.</source>
        <translation>کامپایلر ⁦MinGW-w64⁩ را، مثلاً از MSYS2 یا WinLibs، نصب کنید و پوشهٔ bin آن را به PATH اضافه کنید. یا برنامه را خودتان کامپایل کنید و فایل ⁦.exe⁩ آن را برای داوری بدهید.</translation>
    </message>
    <message>
        <source>Install GCC or Clang.</source>
        <translation>کامپایلر GCC یا Clang را نصب کنید.</translation>
    </message>
    <message>
        <source>it is larger than the zip says</source>
        <translation>از اندازه‌ای که در زیپ ثبت شده بزرگ‌تر است</translation>
    </message>
    <message>
        <source>If it was written for another judge, choose that judge&apos;s style of checker (--checker-style).</source>
        <translation>اگر برای سامانهٔ داوری دیگری نوشته شده است، نوع چکر همان سامانه را انتخاب کنید (⁦--checker-style⁩).</translation>
    </message>
    <message>
        <source>file,verdict,cases,passed,total,mark,mistakes,note</source>
        <translation>فایل,نتیجهٔ داوری,تست‌ها,درست,کل,نمره,اشتباه‌ها,توضیح</translation>
    </message>
    <message>
        <source>this is a hidden folder</source>
        <translation>این پوشه پنهان است</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>حجم فایل بیش از حد مجاز ({0} مگابایت) است</translation>
    </message>
    <message>
        <source>These files belong to no case of the pack: {0}</source>
        <translation>این فایل‌ها مربوط به هیچ‌یک از تست‌های بسته نیستند: ⁦{0}⁩</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>‏{0}؛ {1}</translation>
    </message>
    <message>
        <source>its answer differs only in its decimals</source>
        <translation>پاسخش فقط در رقم‌های اعشار فرق دارد</translation>
    </message>
    <message>
        <source>Every move is solved.</source>
        <translation>همهٔ حرکت‌ها حل شده‌اند.</translation>
    </message>
    <message>
        <source>A quick pass: its marks may change.</source>
        <translation>بررسی سریع: علامت‌ها شاید عوض شوند.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, may have turned the game: its side went from about {2} to {3}.</source>
        <translation>‏{1} (شمارهٔ {0}) شاید نتیجه را عوض کرده باشد: ارزش بازی برای او از حدود ⁦{2}⁩ به ⁦{3}⁩ رسید.</translation>
    </message>
    <message>
        <source>this is not text in the encoding {0}</source>
        <translation>کدگذاری این متن ⁦{0}⁩ نیست</translation>
    </message>
    <message>
        <source>marks depend on its encoding, which must be stated</source>
        <translation>نمره‌ها به کدگذاری این فایل بستگی دارند؛ کدگذاری را مشخص کنید</translation>
    </message>
    <message>
        <source>the game starts from a position, which only SGF, GGF and PGN can hold</source>
        <translation>بازی از یک چیدمان دستی شروع می‌شود، که فقط در SGF، GGF و PGN ذخیره می‌شود</translation>
    </message>
    <message>
        <source>Each mark looks {0} moves ahead.</source>
        <translation>حرکت‌ها تا عمق {0} بررسی شده‌اند.</translation>
    </message>
    <message>
        <source>Solved from move {0}; before it, {1} moves ahead.</source>
        <translation>از حرکت {0} حل شده است؛ پیش از آن تا عمق {1}.</translation>
    </message>
    <message>
        <source>By the book’s values: {0}</source>
        <translation>طبق ارزش‌های کتاب: {0}</translation>
    </message>
    <message>
        <source>It has read none of this input.</source>
        <translation>برنامه چیزی از این ورودی را نخوانده است.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>پذیرفته شد</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>پاسخ نادرست</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>خطای محدودیت زمان</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>خطای محدودیت حافظه</translation>
    </message>
    <message>
        <source>Runtime error</source>
        <translation>خطای زمان اجرا</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>نیمه‌تمام</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>کامپایل نمی‌شود</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>کنار گذاشته شد</translation>
    </message>
    <message>
        <source>The checker failed</source>
        <translation>چکر خطا داد</translation>
    </message>
    <message>
        <source>{0} does not compile: the compiler passed its limits:
{1}</source>
        <translation>‏⁦{0}⁩ کامپایل نمی‌شود: کامپایلر از محدودیت‌هایش گذشت:
{1}</translation>
    </message>
    <message>
        <source>{0} does not compile, and {1}:
{2}</source>
        <translation>‏⁦{0}⁩ کامپایل نمی‌شود، و {1}:
{2}</translation>
    </message>
    <message>
        <source>{0} does not compile:
{1}</source>
        <translation>‏⁨{0}⁩ کامپایل نمی‌شود:
{1}</translation>
    </message>
    <message>
        <source>student</source>
        <translation>دانش‌آموز</translation>
    </message>
    <message>
        <source>total</source>
        <translation>جمع</translation>
    </message>
    <message>
        <source>Othello</source>
        <translation>اتللو</translation>
    </message>
    <message>
        <source>Infinite chess</source>
        <translation>شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>Part A</source>
        <translation>بخش الف</translation>
    </message>
    <message>
        <source>Part B</source>
        <translation>بخش ب</translation>
    </message>
    <message>
        <source>Part C</source>
        <translation>بخش ج</translation>
    </message>
    <message>
        <source>Your problem</source>
        <translation>مسئلهٔ شما</translation>
    </message>
    <message>
        <source>a case is one game from the usual start, with one move at least</source>
        <translation>هر تست یک بازی از چیدمان معمول است، با دست‌کم یک حرکت</translation>
    </message>
    <message>
        <source>The wall is now empty, and its answer is {0}.</source>
        <translation>اکنون دیوار خالی است و پاسخش {0} است.</translation>
    </message>
    <message>
        <source>The move scores {0}, and the score so far is {1}.</source>
        <translation>این حرکت {0} امتیاز دارد و امتیاز تا این‌جا {1} است.</translation>
    </message>
    <message>
        <source>this collection is damaged, or from a newer Mohreh</source>
        <translation>این مجموعه آسیب دیده، یا از نسخهٔ جدیدتری از مهره است</translation>
    </message>
    <message>
        <source>Endgames with {0} empty squares</source>
        <translation>آخر بازی با {0} خانهٔ خالی</translation>
    </message>
    <message>
        <source>Mistakes from real games</source>
        <translation>اشتباه‌هایی از بازی‌های واقعی</translation>
    </message>
    <message>
        <source>{0} plays {1}.</source>
        <translation>{0} ⁦{1}⁩ را بازی می‌کند.</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>‏{0}. {1}</translation>
    </message>
    <message>
        <source>As good: {0}.</source>
        <translation>به همان خوبی: ⁦{0}⁩.</translation>
    </message>
    <message>
        <source>Also playable: {0}.</source>
        <translation>قابل قبول: ⁦{0}⁩.</translation>
    </message>
    <message>
        <source>Best play: {0}</source>
        <translation>بهترین ادامه: ⁦{0}⁩</translation>
    </message>
    <message>
        <source>Key to sheet {0}: {1}</source>
        <translation>پاسخ‌نامهٔ برگهٔ {0}: {1}</translation>
    </message>
    <message>
        <source>{0} loses {1} discs.</source>
        <translation>حرکت ⁦{0}⁩ به اندازهٔ {1} مهره زیان دارد.</translation>
    </message>
    <message>
        <source>{0} loses about {1} discs.</source>
        <translation>حرکت ⁦{0}⁩ حدود {1} مهره زیان دارد.</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>‏%1 (و %2 مورد دیگر)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Othello</source>
        <translation>اتللو</translation>
    </message>
    <message>
        <source>&amp;Othello</source>
        <translation>&amp;اتللو</translation>
    </message>
    <message>
        <source>Infinite chess</source>
        <translation>شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>Infinite &amp;chess</source>
        <translation>شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>دیوار</translation>
    </message>
    <message>
        <source>The &amp;wall</source>
        <translation>دیوار</translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>‏⁦%1⁩ از قبل وجود دارد. جایگزین شود؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>جایگزین کن</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>برد</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Use the judge’s mark</source>
        <translation>بازگشت به نمرهٔ داور</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>همه</translation>
    </message>
</context>
<context>
    <name>mohreh::core</name>
    <message>
        <source>{0} is not an operation; use add, remove, move or is_mate</source>
        <translation>‏{0} دستور نیست؛ add یا remove یا move یا is_mate بنویسید</translation>
    </message>
    <message>
        <source>the sort is missing: K or P</source>
        <translation>نوع مهره جا افتاده است: K یا P</translation>
    </message>
    <message>
        <source>{0} is not a sort; use K or P</source>
        <translation>‏{0} نوع مهره نیست؛ K یا P بنویسید</translation>
    </message>
    <message>
        <source>the colour is missing: white or black</source>
        <translation>رنگ جا افتاده است: white یا black</translation>
    </message>
    <message>
        <source>{0} is not a colour; use white or black</source>
        <translation>‏{0} رنگ نیست؛ white یا black بنویسید</translation>
    </message>
    <message>
        <source>{0} follows a whole operation; write one to a line</source>
        <translation>‏{0} پس از یک دستور کامل آمده است؛ در هر خط یک دستور بنویسید</translation>
    </message>
    <message>
        <source>a square has two coordinates, as in (3, -5)</source>
        <translation>مختصات هر خانه دو عدد است، مانند ⁦(3, -5)⁩</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>‏⁨{0}⁩: {1}</translation>
    </message>
    <message>
        <source>{0}:{1}: {2}</source>
        <translation>‏⁨{0}⁩، خط {1}: {2}</translation>
    </message>
    <message>
        <source>the line is longer than the limit of 1 MB</source>
        <translation>طول خط بیش از حد مجاز (1 مگابایت) است</translation>
    </message>
    <message>
        <source>this is not text; save the file as UTF-8</source>
        <translation>این فایل متنی نیست؛ آن را با ⁦UTF-8⁩ ذخیره کنید</translation>
    </message>
    <message>
        <source>the script is longer than the limit of {0} lines</source>
        <translation>اسکریپت بیش از حد مجاز ({0} خط) است</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>حجم فایل بیش از حد مجاز ({0} مگابایت) است</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>این پوشه است، نه فایل</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>خوانده نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>cannot be saved: {0}</source>
        <translation>ذخیره نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>the games past the limit of {0} are left out</source>
        <translation>حداکثر {0} بازی خوانده می‌شود؛ بقیه کنار گذاشته شدند</translation>
    </message>
    <message>
        <source>there is no game here</source>
        <translation>بازی‌ای پیدا نشد</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>فایل آسیب دیده است</translation>
    </message>
    <message>
        <source>this is version {0} of the format, and this Mohreh reads version {1}</source>
        <translation>قالب این فایل نسخهٔ {0} است، ولی این برنامه نسخهٔ {1} را می‌خواند</translation>
    </message>
    <message>
        <source>it looks for mate along one diagonal only</source>
        <translation>مات را فقط در یک قطر بررسی می‌کند</translation>
    </message>
    <message>
        <source>it lets a king&apos;s own pawn mate it</source>
        <translation>سرباز خودی را هم مات‌کننده حساب می‌کند</translation>
    </message>
    <message>
        <source>it lets the other king mate</source>
        <translation>شاه حریف را هم مات‌کننده حساب می‌کند</translation>
    </message>
    <message>
        <source>it counts any piece as mating</source>
        <translation>هر مهره‌ای را مات‌کننده حساب می‌کند</translation>
    </message>
    <message>
        <source>it loses track of a king that moves to an empty square</source>
        <translation>وقتی شاه به خانهٔ خالی می‌رود، جای جدیدش را ثبت نمی‌کند</translation>
    </message>
    <message>
        <source>it misses a mate from a diagonal neighbour</source>
        <translation>مات از همسایهٔ قطری را نمی‌بیند</translation>
    </message>
    <message>
        <source>it lets a piece capture its own colour</source>
        <translation>زدن مهرهٔ هم‌رنگ را مجاز می‌داند</translation>
    </message>
    <message>
        <source>it lets a king be captured</source>
        <translation>زدن شاه را مجاز می‌داند</translation>
    </message>
    <message>
        <source>it lets a king be added</source>
        <translation>افزودن شاه را مجاز می‌داند</translation>
    </message>
    <message>
        <source>it lets a king be removed</source>
        <translation>برداشتن شاه را مجاز می‌داند</translation>
    </message>
    <message>
        <source>it forgets that a player with no move passes</source>
        <translation>فراموش می‌کند که بازیکن، اگر حرکتی نداشته باشد، پاس می‌دهد</translation>
    </message>
    <message>
        <source>it lets flipped discs flip others</source>
        <translation>با مهره‌های برگشته، مهره‌های دیگری را هم برمی‌گرداند</translation>
    </message>
    <message>
        <source>it lets a run wrap around the board&apos;s edge</source>
        <translation>ردیف مهره‌ها را از لبهٔ صفحه به طرف دیگر ادامه می‌دهد</translation>
    </message>
    <message>
        <source>it does not flip along diagonals</source>
        <translation>در قطرها مهره برنمی‌گرداند</translation>
    </message>
    <message>
        <source>it flips in only one direction</source>
        <translation>فقط در یک جهت مهره برمی‌گرداند</translation>
    </message>
    <message>
        <source>it misses a run of six discs</source>
        <translation>ردیف شش‌مهره‌ای را نمی‌بیند</translation>
    </message>
    <message>
        <source>it lets a run pass over empty squares</source>
        <translation>ردیف مهره‌ها را از روی خانه‌های خالی هم ادامه می‌دهد</translation>
    </message>
    <message>
        <source>it gives the empty squares to the winner</source>
        <translation>خانه‌های خالی را به برنده می‌دهد</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>پوشه ساخته نمی‌شود</translation>
    </message>
    <message>
        <source>there are files here already; choose an empty folder</source>
        <translation>این پوشه خالی نیست؛ پوشه‌ای خالی انتخاب کنید</translation>
    </message>
    <message>
        <source>this problem&apos;s n can be {0} at most</source>
        <translation>در این مسئله n حداکثر {0} است</translation>
    </message>
    <message>
        <source>{0}: cannot be started: {1}</source>
        <translation>‏⁨{0}⁩: اجرا نمی‌شود: ⁨{1}⁩</translation>
    </message>
    <message>
        <source>a temporary folder cannot be made: {0}</source>
        <translation>پوشهٔ موقت ساخته نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>{0}: there is no such file, or it cannot be read</source>
        <translation>‏⁨{0}⁩: چنین فایلی نیست، یا خوانده نمی‌شود</translation>
    </message>
    <message>
        <source>a temporary file cannot be written: {0}</source>
        <translation>فایل موقت نوشته نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>a case is n, from 1 to {0}, and the number of colours</source>
        <translation>هر تست یک n از 1 تا {0} است و سپس تعداد رنگ‌ها</translation>
    </message>
    <message>
        <source>a case is n, from 1 to {0}</source>
        <translation>هر تست یک n از 1 تا {0} است</translation>
    </message>
    <message>
        <source>a case is n, from 1 to {0}, and then n rows of n colours</source>
        <translation>هر تست یک n از 1 تا {0} است و سپس n سطر با n رنگ</translation>
    </message>
    <message>
        <source>{0} is not a colour&apos;s number</source>
        <translation>‏{0} شمارهٔ رنگ نیست</translation>
    </message>
    <message>
        <source>the board&apos;s size is {0}, not 8</source>
        <translation>اندازهٔ صفحه {0} است، نه 8</translation>
    </message>
    <message>
        <source>this is not Othello but {0}</source>
        <translation>این اتللو نیست، {0} است</translation>
    </message>
    <message>
        <source>{0} is not a square from A1 to H8</source>
        <translation>‏{0} خانه‌ای از ⁦A1⁩ تا ⁦H8⁩ نیست</translation>
    </message>
    <message>
        <source>{0} is not a square: write X, O or -</source>
        <translation>‏{0} خانه نیست: X یا O یا - بنویسید</translation>
    </message>
    <message>
        <source>a position has 64 squares, not {0}</source>
        <translation>هر چیدمان 64 خانه دارد، نه {0}</translation>
    </message>
    <message>
        <source>the text ends before the game&apos;s moves</source>
        <translation>متن پیش از حرکت‌های بازی تمام می‌شود</translation>
    </message>
    <message>
        <source>a game is longer than the limit of {0} lines</source>
        <translation>طول یکی از بازی‌ها بیش از حد مجاز ({0} خط) است</translation>
    </message>
    <message>
        <source>game {0}: {1}</source>
        <translation>بازی {0}: {1}</translation>
    </message>
    <message>
        <source>move {0} ({1}) comes after the end of the game</source>
        <translation>حرکت {0} (⁦{1}⁩) پس از پایان بازی آمده است</translation>
    </message>
    <message>
        <source>a node has two moves; a semicolon is missing</source>
        <translation>یک گره دو حرکت دارد؛ یک نقطه‌ویرگول جا افتاده است</translation>
    </message>
    <message>
        <source>this is not Othello, which is GM[2], but GM[{0}]</source>
        <translation>این اتللو نیست: اتللو ⁦GM[2]⁩ است و این ⁦GM[{0}]⁩</translation>
    </message>
    <message>
        <source>the text ends in the middle of the game</source>
        <translation>متن وسط بازی تمام می‌شود</translation>
    </message>
    <message>
        <source>the game has more than the limit of {0} nodes</source>
        <translation>تعداد گره‌های بازی بیش از حد مجاز ({0}) است</translation>
    </message>
    <message>
        <source>variations are nested deeper than the limit of {0}</source>
        <translation>شاخه‌ها بیش از حد مجاز ({0} لایه) تودرتو شده‌اند</translation>
    </message>
    <message>
        <source>{0} is not a property, such as B[f5]</source>
        <translation>‏{0} ویژگی‌ای مانند ⁦B[f5]⁩ نیست</translation>
    </message>
    <message>
        <source>the game has more than the limit of {0} values</source>
        <translation>تعداد مقدارهای بازی بیش از حد مجاز ({0}) است</translation>
    </message>
    <message>
        <source>the game is larger than the limit of {0} MB</source>
        <translation>حجم بازی بیش از حد مجاز ({0} مگابایت) است</translation>
    </message>
    <message>
        <source>a game has at most 60 moves, so {0} is not their number</source>
        <translation>هر بازی حداکثر 60 حرکت دارد، پس {0} تعداد حرکت‌ها نیست</translation>
    </message>
    <message>
        <source>the number of moves is given as {0}, but is {1}</source>
        <translation>تعداد حرکت‌ها {0} نوشته شده، ولی {1} است</translation>
    </message>
    <message>
        <source>move {0} is not on the board</source>
        <translation>حرکت {0} بیرون از صفحه است</translation>
    </message>
    <message>
        <source>this is a WTHOR list of names; open a .wtb file that lies beside it</source>
        <translation>این فهرست نام‌های WTHOR است؛ فایل ⁦.wtb⁩ کنار آن را باز کنید</translation>
    </message>
    <message>
        <source>this WTHOR file holds puzzles, not games</source>
        <translation>این فایل WTHOR معما دارد، نه بازی</translation>
    </message>
    <message>
        <source>the file ends after {0} of its {1} games</source>
        <translation>فایل باید {1} بازی داشته باشد، ولی پس از {0} بازی تمام می‌شود</translation>
    </message>
    <message>
        <source>{0} is not a move; write its row and its column</source>
        <translation>‏{0} حرکت نیست؛ سطر و ستون آن را بنویسید</translation>
    </message>
    <message>
        <source>{0} is not a rule set; use one of {1}</source>
        <translation>‏{0} مجموعهٔ قواعد نیست؛ یکی از این‌ها را بنویسید: ⁦{1}⁩</translation>
    </message>
    <message>
        <source>there is no wall here</source>
        <translation>دیواری پیدا نشد</translation>
    </message>
    <message>
        <source>move {0} is not legal: {1}</source>
        <translation>حرکت {0} مجاز نیست: {1}</translation>
    </message>
    <message>
        <source>this is a random seed; copy the game ID, which lists the colours</source>
        <translation>این فقط سید تصادفی است؛ شناسهٔ بازی را کپی کنید، که رنگ‌ها در آن آمده است</translation>
    </message>
    <message>
        <source>a wall is at most {0} by {0}</source>
        <translation>دیوار حداکثر {0} در {0} است</translation>
    </message>
    <message>
        <source>the scoring must be s1 or s2</source>
        <translation>امتیازدهی باید s1 یا s2 باشد</translation>
    </message>
    <message>
        <source>a second game ID starts here; give one to a file</source>
        <translation>شناسهٔ بازی دومی از این‌جا شروع می‌شود؛ در هر فایل یکی بگذارید</translation>
    </message>
    <message>
        <source>{0} is not a colour from 0 to {1}</source>
        <translation>‏{0} رنگی از 0 تا {1} نیست</translation>
    </message>
    <message>
        <source>the ID lists {0} cells, but {1} by {2} needs {3}</source>
        <translation>شناسه {0} خانه دارد، ولی دیوار {1} در {2} باید {3} خانه داشته باشد</translation>
    </message>
    <message>
        <source>the brick in column {0} is above an empty cell</source>
        <translation>آجر ستون {0} بالای خانه‌ای خالی است</translation>
    </message>
    <message>
        <source>{0} is not a colour; use a number from 0 or a letter</source>
        <translation>‏{0} رنگ نیست؛ عددی از 0 به بالا یا یک حرف بنویسید</translation>
    </message>
    <message>
        <source>this row is {0} wide, but the one on line {1} is {2}</source>
        <translation>عرض این سطر {0} است، ولی عرض سطری که در خط {1} آمده {2} است</translation>
    </message>
    <message>
        <source>column {0} is empty, but there are bricks to its right</source>
        <translation>ستون {0} خالی است، ولی سمت راستش آجر هست</translation>
    </message>
    <message>
        <source>the JSON is larger than the limit of {0} MB</source>
        <translation>حجم این JSON بیش از حد مجاز ({0} مگابایت) است</translation>
    </message>
    <message>
        <source>its name is not UTF-8; rename it</source>
        <translation>نامش ⁦UTF-8⁩ نیست؛ نامش را عوض کنید</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>این یک فایل معمولی نیست</translation>
    </message>
    <message>
        <source>{0} more notes like these are not shown</source>
        <translation>‏{0} پیام مشابه دیگر نشان داده نشد</translation>
    </message>
    <message>
        <source>{0} mixes moves with other text; put them on separate lines</source>
        <translation>در {0} حرکت‌ها با متن دیگری مخلوط شده‌اند؛ آن‌ها را در خط‌های جدا بنویسید</translation>
    </message>
    <message>
        <source>only the moves were read from {0}</source>
        <translation>از {0} فقط حرکت‌ها خوانده شد</translation>
    </message>
    <message>
        <source>GGF has no variations; for SGF, write GM[2]</source>
        <translation>‏GGF شاخه ندارد؛ برای SGF بنویسید ⁦GM[2]⁩</translation>
    </message>
    <message>
        <source>this FEN position cannot be read; use OBF or GGF</source>
        <translation>این چیدمان FEN خوانده نمی‌شود؛ از OBF یا GGF استفاده کنید</translation>
    </message>
    <message>
        <source>a side line before the first move is kept as a comment</source>
        <translation>شاخهٔ پیش از اولین حرکت به شکل یادداشت نگه داشته شد</translation>
    </message>
    <message>
        <source>a side line is kept as a comment: {0}</source>
        <translation>یک شاخه به شکل یادداشت نگه داشته شد: {0}</translation>
    </message>
    <message>
        <source>{0} could be moves or a comment; use braces for a comment</source>
        <translation>‏{0} می‌تواند حرکت باشد یا یادداشت؛ یادداشت را در آکولاد بگذارید</translation>
    </message>
    <message>
        <source>{0} is never closed</source>
        <translation>‏{0} بسته نشده است</translation>
    </message>
    <message>
        <source>{0} closes nothing</source>
        <translation>‏{0} بسته شده، ولی جایی باز نشده است</translation>
    </message>
    <message>
        <source>{0} is not a side; use B or W</source>
        <translation>‏{0} بازیکن نیست؛ B یا W بنویسید</translation>
    </message>
    <message>
        <source>what follows the {0} games that its header counts is left out</source>
        <translation>هدر فایل {0} بازی اعلام کرده است؛ هر چه پس از آن‌ها آمده کنار گذاشته شد</translation>
    </message>
    <message>
        <source>{0} should start a line of its own</source>
        <translation>‏{0} باید در خطی جدا بیاید</translation>
    </message>
    <message>
        <source>{0} was passed over as text</source>
        <translation>‏{0} متن عادی بود و نادیده گرفته شد</translation>
    </message>
    <message>
        <source>the text ends in the middle of the wall</source>
        <translation>متن وسط دیوار تمام می‌شود</translation>
    </message>
    <message>
        <source>this line of the saved game is damaged or cut short</source>
        <translation>این خط از بازی ذخیره‌شده آسیب دیده یا ناتمام است</translation>
    </message>
    <message>
        <source>a line that starts with {0} is missing</source>
        <translation>خطی که با ⁨{0}⁩ شروع شود جا افتاده است</translation>
    </message>
    <message>
        <source>{0} is not a legal move here</source>
        <translation>‏{0} این‌جا حرکت مجازی نیست</translation>
    </message>
    <message>
        <source>this is not Same Game but {0}</source>
        <translation>این ⁦Same Game⁩ نیست، {0} است</translation>
    </message>
    <message>
        <source>there is more than one wall here; give one to a file</source>
        <translation>بیش از یک دیوار پیدا شد؛ در هر فایل یکی بگذارید</translation>
    </message>
    <message>
        <source>the moves before this restart are left out</source>
        <translation>حرکت‌های پیش از این شروع دوباره کنار گذاشته شد</translation>
    </message>
    <message>
        <source>the saved game has lost some of its moves</source>
        <translation>برخی از حرکت‌های بازی ذخیره‌شده از دست رفته است</translation>
    </message>
    <message>
        <source>the moves that had been undone are left out</source>
        <translation>حرکت‌هایی که پس گرفته شده بود کنار گذاشته شد</translation>
    </message>
    <message>
        <source>a second wall may start after this blank line; remove the line, or give one wall to a file</source>
        <translation>شاید پس از این خط خالی دیوار دومی شروع شود؛ خط را بردارید، یا در هر فایل یک دیوار بگذارید</translation>
    </message>
    <message>
        <source>the first row and column look like labels; remove them, or write a dot in the corner</source>
        <translation>سطر و ستون اول شبیه برچسب‌اند؛ آن‌ها را حذف کنید، یا در گوشه نقطه بگذارید</translation>
    </message>
    <message>
        <source>{0} and {1} would be one colour; use numbers alone</source>
        <translation>‏{0} و {1} یک رنگ می‌شوند؛ فقط عدد بنویسید</translation>
    </message>
    <message>
        <source>{0} was taken for a title</source>
        <translation>‏{0} عنوان در نظر گرفته شد</translation>
    </message>
    <message>
        <source>this is one row of {0} bricks; a wall of {1} by {1} has a line for each row</source>
        <translation>این یک سطر با {0} آجر است؛ دیوار {1} در {1} برای هر سطر یک خط دارد</translation>
    </message>
    <message>
        <source>{0} is kept as a comment, and not played</source>
        <translation>‏{0} به شکل یادداشت نگه داشته شد و بازی نشد</translation>
    </message>
    <message>
        <source>this line holds too many games; put each on a line of its own</source>
        <translation>در این خط بازی‌های زیادی آمده است؛ هر کدام را در خطی جدا بنویسید</translation>
    </message>
    <message>
        <source>{0} could be one brick or a row; put each row alone on a line</source>
        <translation>‏{0} می‌تواند یک آجر باشد یا یک سطر؛ هر سطر را تنها در یک خط بنویسید</translation>
    </message>
    <message>
        <source>{0} could be a colour or a separator; use spaces or commas</source>
        <translation>‏{0} می‌تواند رنگ باشد یا جداکننده؛ از فاصله یا ویرگول استفاده کنید</translation>
    </message>
    <message>
        <source>this line is read as a row; if it is the size, remove its empty cells</source>
        <translation>این خط یک سطر دیوار حساب شد؛ اگر اندازهٔ دیوار است، خانه‌های خالی‌اش را حذف کنید</translation>
    </message>
    <message>
        <source>Only {0} distinct cases were found, and none is repeated.</source>
        <translation>فقط {0} تست متمایز پیدا شد، و هیچ‌کدام تکرار نشده است.</translation>
    </message>
    <message>
        <source>After these failures, the remaining cases were not run: {0}</source>
        <translation>تست‌هایی که پس از این خطاها دیگر اجرا نشدند: {0}</translation>
    </message>
    <message>
        <source>it prints no number</source>
        <translation>هیچ عددی چاپ نمی‌کند</translation>
    </message>
    <message>
        <source>It reads no input, so it is judged as in the contest: by its answer to the problem&apos;s own instance.</source>
        <translation>ورودی نمی‌خواند، پس مانند مسابقه داوری شد: با پاسخش به نمونهٔ خود مسئله.</translation>
    </message>
    <message>
        <source>Faults that are left out, as less grave: {0}</source>
        <translation>ایرادهای کم‌اهمیت‌تری که نشان داده نشده‌اند: {0}</translation>
    </message>
    <message>
        <source>this is a hidden folder</source>
        <translation>این پوشه پنهان است</translation>
    </message>
    <message>
        <source>this folder lies too deep</source>
        <translation>این پوشه بیش از اندازه تودرتوست</translation>
    </message>
    <message>
        <source>this is no ordinary file, or it cannot be read</source>
        <translation>این یک فایل معمولی نیست، یا خوانده نمی‌شود</translation>
    </message>
    <message>
        <source>it holds more than the limit of {0} files</source>
        <translation>تعداد فایل‌هایش بیش از حد مجاز ({0}) است</translation>
    </message>
    <message>
        <source>there is such a file already; choose another name</source>
        <translation>فایلی با این نام وجود دارد؛ نام دیگری انتخاب کنید</translation>
    </message>
    <message>
        <source>this is not a pack: it has no in/input1.txt, 1.in or 01</source>
        <translation>این بستهٔ تست نیست: هیچ‌یک از ⁦in/input1.txt⁩ و ⁦1.in⁩ و ⁦01⁩ را ندارد</translation>
    </message>
    <message>
        <source>its answer, {0}, is missing</source>
        <translation>فایل پاسخ آن، ⁦{0}⁩، پیدا نشد</translation>
    </message>
    <message>
        <source>the file defines no class {0}</source>
        <translation>کلاس ⁦{0}⁩ در فایل تعریف نشده است</translation>
    </message>
    <message>
        <source>a {0} has no {1}</source>
        <translation>کلاس ⁦{0}⁩ عضوی به نام ⁦{1}⁩ ندارد</translation>
    </message>
    <message>
        <source>{0} cannot be made as the statement makes it</source>
        <translation>فراخوانی ⁦{0}⁩ آن‌طور که صورت مسئله می‌گوید کار نمی‌کند</translation>
    </message>
    <message>
        <source>a new Board has no kings</source>
        <translation>در Board جدید هیچ شاهی نیست</translation>
    </message>
    <message>
        <source>the sort is {0}, not {1}</source>
        <translation>نوع مهره ⁦{0}⁩ است، نه ⁦{1}⁩</translation>
    </message>
    <message>
        <source>the keys of a Board&apos;s position are not tuples such as (10, 10)</source>
        <translation>کلیدهای position در Board تاپل‌هایی مانند ⁦(10, 10)⁩ نیستند</translation>
    </message>
    <message>
        <source>the values of a Board&apos;s position are not Piece objects</source>
        <translation>مقدارهای position در Board از کلاس Piece نیستند</translation>
    </message>
    <message>
        <source>a new Board does not hold just the white king on (-10, -10) and the black king on (10, 10)</source>
        <translation>در Board جدید باید فقط شاه سفید در ⁦(-10, -10)⁩ و شاه سیاه در ⁦(10, 10)⁩ باشد، و چنین نیست</translation>
    </message>
    <message>
        <source>adding a king</source>
        <translation>افزودن شاه</translation>
    </message>
    <message>
        <source>adding a pawn on a square that is taken</source>
        <translation>افزودن سرباز در خانهٔ پر</translation>
    </message>
    <message>
        <source>removing a king</source>
        <translation>برداشتن شاه</translation>
    </message>
    <message>
        <source>removing from an empty square</source>
        <translation>برداشتن از خانهٔ خالی</translation>
    </message>
    <message>
        <source>moving a piece that is not on its square</source>
        <translation>حرکت مهره‌ای که در خانه‌اش نیست</translation>
    </message>
    <message>
        <source>moving a piece to its own square</source>
        <translation>حرکت مهره به خانهٔ خودش</translation>
    </message>
    <message>
        <source>moving onto a piece of the same colour</source>
        <translation>حرکت به خانهٔ مهرهٔ هم‌رنگ</translation>
    </message>
    <message>
        <source>moving onto a king</source>
        <translation>حرکت به خانهٔ شاه</translation>
    </message>
    <message>
        <source>adding a pawn</source>
        <translation>افزودن سرباز</translation>
    </message>
    <message>
        <source>removing a pawn</source>
        <translation>برداشتن سرباز</translation>
    </message>
    <message>
        <source>capturing a pawn</source>
        <translation>زدن سرباز</translation>
    </message>
    <message>
        <source>moving to an empty square</source>
        <translation>حرکت به خانهٔ خالی</translation>
    </message>
    <message>
        <source>{0} must be refused, but it changes the board</source>
        <translation>‏{0} باید رد شود، ولی صفحه را تغییر می‌دهد</translation>
    </message>
    <message>
        <source>{0} does nothing to the Board&apos;s position</source>
        <translation>‏{0} هیچ اثری روی position در Board ندارد</translation>
    </message>
    <message>
        <source>{0} is allowed, but it refuses</source>
        <translation>‏{0} مجاز است، ولی برنامه آن را رد می‌کند</translation>
    </message>
    <message>
        <source>after a move, the piece is still on its old square</source>
        <translation>پس از حرکت، مهره هنوز در خانهٔ قبلی‌اش هست</translation>
    </message>
    <message>
        <source>{0} leaves the board wrong</source>
        <translation>پس از {0}، صفحه نادرست است</translation>
    </message>
    <message>
        <source>a move does not update the piece&apos;s position</source>
        <translation>حرکت، position مهره را به‌روز نمی‌کند</translation>
    </message>
    <message>
        <source>after the move, the king&apos;s position is still {0}</source>
        <translation>پس از حرکت، position شاه هنوز ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>after the move, the pawn&apos;s position is still {0}</source>
        <translation>پس از حرکت، position سرباز هنوز ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>a refusal prints something other than &apos;invalid query&apos;</source>
        <translation>هنگام رد کردن، چیزی جز ⁦invalid query⁩ چاپ می‌کند</translation>
    </message>
    <message>
        <source>a refusal prints {0}, not &apos;invalid query&apos;</source>
        <translation>هنگام رد کردن، ⁦{0}⁩ چاپ می‌کند، نه ⁦invalid query⁩</translation>
    </message>
    <message>
        <source>{0} does not print &apos;invalid query&apos;</source>
        <translation>برای {0}، ⁦invalid query⁩ چاپ نمی‌کند</translation>
    </message>
    <message>
        <source>{0} is allowed, but it prints &apos;invalid query&apos;</source>
        <translation>‏{0} مجاز است، ولی برنامه ⁦invalid query⁩ چاپ می‌کند</translation>
    </message>
    <message>
        <source>a refusal prints &apos;invalid query&apos; more than once</source>
        <translation>هنگام رد کردن، ⁦invalid query⁩ را بیش از یک بار چاپ می‌کند</translation>
    </message>
    <message>
        <source>it prints more than is asked for</source>
        <translation>بیش از آنچه خواسته شده چاپ می‌کند</translation>
    </message>
    <message>
        <source>it prints more than is asked for: {0}</source>
        <translation>بیش از آنچه خواسته شده چاپ می‌کند: ⁦{0}⁩</translation>
    </message>
    <message>
        <source>A new Board</source>
        <translation>یک Board جدید</translation>
    </message>
    <message>
        <source>its position is {0}</source>
        <translation>مقدار position آن ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>on {0}, {1}</source>
        <translation>هنگام {0}، {1}</translation>
    </message>
    <message>
        <source>is_mate is True when there is no mate</source>
        <translation>وقتی ماتی نیست، ⁦is_mate⁩ مقدار True می‌دهد</translation>
    </message>
    <message>
        <source>is_mate is True, though no enemy pawn is next to the king on {0}</source>
        <translation>با این‌که هیچ سرباز حریفی کنار شاهِ خانهٔ ⁦{0}⁩ نیست، ⁦is_mate⁩ مقدار True می‌دهد</translation>
    </message>
    <message>
        <source>is_mate misses a mate</source>
        <translation>تابع ⁦is_mate⁩ یک مات را تشخیص نمی‌دهد</translation>
    </message>
    <message>
        <source>is_mate is False, though the pawn on {0} is next to the king on {1}</source>
        <translation>با این‌که سربازِ خانهٔ ⁦{0}⁩ کنار شاهِ خانهٔ ⁦{1}⁩ است، ⁦is_mate⁩ مقدار False می‌دهد</translation>
    </message>
    <message>
        <source>it looks for mate around a king&apos;s first square, even after the king has moved</source>
        <translation>حتی پس از حرکت شاه، مات را دور خانهٔ اولیهٔ او بررسی می‌کند</translation>
    </message>
    <message>
        <source>it looks for mate around the other colour&apos;s king</source>
        <translation>مات را دور شاه رنگ دیگر بررسی می‌کند</translation>
    </message>
    <message>
        <source>is_mate is never True</source>
        <translation>مقدار ⁦is_mate⁩ هرگز True نیست</translation>
    </message>
    <message>
        <source>is_mate is always True</source>
        <translation>مقدار ⁦is_mate⁩ همیشه True است</translation>
    </message>
    <message>
        <source>it lets a pawn be added on a square that is taken</source>
        <translation>افزودن سرباز در خانهٔ پر را مجاز می‌داند</translation>
    </message>
    <message>
        <source>it moves whatever is on the square, without checking its sort and colour</source>
        <translation>هر چه در خانه باشد حرکت می‌دهد، بدون این‌که نوع و رنگش را بررسی کند</translation>
    </message>
    <message>
        <source>it does not refuse to remove from an empty square</source>
        <translation>برداشتن از خانهٔ خالی را رد نمی‌کند</translation>
    </message>
    <message>
        <source>The sample code in the contest&apos;s hints makes these mistakes too. It disagrees with the statement, and the statement wins.</source>
        <translation>کد نمونه در راهنمایی‌های مسابقه هم همین اشتباه‌ها را دارد. آن کد با صورت مسئله مطابقت ندارد، و ملاک صورت مسئله است.</translation>
    </message>
    <message>
        <source>{0} is missing</source>
        <translation>‏⁨{0}⁩ داده نشده است</translation>
    </message>
    <message>
        <source>{0} fails on {1}. {2}
{3}</source>
        <translation>‏{0} روی ⁦{1}⁩ به خطا می‌خورد. {2}
{3}</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>راه‌حل مرجع</translation>
    </message>
    <message>
        <source>the generator</source>
        <translation>جنریتور</translation>
    </message>
    <message>
        <source>the checker</source>
        <translation>چکر</translation>
    </message>
    <message>
        <source>it prints nothing</source>
        <translation>چیزی چاپ نمی‌کند</translation>
    </message>
    <message>
        <source>it prints the same answer whatever the input is</source>
        <translation>برای هر ورودی‌ای همان یک پاسخ را چاپ می‌کند</translation>
    </message>
    <message>
        <source>it prints more than the answer, such as a prompt or a label</source>
        <translation>جز پاسخ چیز دیگری هم چاپ می‌کند، مانند پیام یا برچسب</translation>
    </message>
    <message>
        <source>After move {0}, {1}</source>
        <translation>پس از حرکت {0}، ⁦{1}⁩</translation>
    </message>
    <message>
        <source>counts {0}</source>
        <translation>تعداد مهره‌ها ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>it flips a run that no own disc closes</source>
        <translation>ردیفی را برمی‌گرداند که مهرهٔ خودی آن را نبسته است</translation>
    </message>
    <message>
        <source>it flips only runs of a single disc</source>
        <translation>فقط ردیف‌های تک‌مهره‌ای را برمی‌گرداند</translation>
    </message>
    <message>
        <source>it goes on flipping past the first own disc</source>
        <translation>پس از اولین مهرهٔ خودی هم به برگرداندن ادامه می‌دهد</translation>
    </message>
    <message>
        <source>it takes the remainder by another Δ</source>
        <translation>باقی‌مانده را بر Δ دیگری می‌گیرد</translation>
    </message>
    <message>
        <source>it is right for Δ = {0}, which is not this problem&apos;s</source>
        <translation>برای ⁦Δ = {0}⁩ درست است، که پیمانهٔ این مسئله نیست</translation>
    </message>
    <message>
        <source>it is not reduced modulo Δ</source>
        <translation>باقی‌مانده بر Δ را نمی‌گیرد</translation>
    </message>
    <message>
        <source>{0}; or {1}</source>
        <translation>‏{0}؛ یا {1}</translation>
    </message>
    <message>
        <source>{0}; and {1}</source>
        <translation>‏{0}؛ و {1}</translation>
    </message>
    <message>
        <source>probably two mistakes at once: {0}</source>
        <translation>احتمالاً دو اشتباه با هم: {0}</translation>
    </message>
    <message>
        <source>an answer is a whole number, and {0} is not</source>
        <translation>پاسخ باید عدد صحیح باشد، ولی ⁦{0}⁩ عدد صحیح نیست</translation>
    </message>
    <message>
        <source>The wall at the start</source>
        <translation>دیوار اولیه</translation>
    </message>
    <message>
        <source>takes brick {0}, in row {1} and column {2}</source>
        <translation>آجر {0} را در سطر {1} و ستون {2} برمی‌دارد</translation>
    </message>
    <message>
        <source>it computes rand in a signed 32-bit int, and takes the absolute value</source>
        <translation>تابع rand را در int علامت‌دار 32 بیتی حساب می‌کند و قدر مطلق می‌گیرد</translation>
    </message>
    <message>
        <source>it computes rand in a signed 32-bit int, and makes the remainder non-negative</source>
        <translation>تابع rand را در int علامت‌دار 32 بیتی حساب می‌کند و باقی‌مانده را نامنفی می‌کند</translation>
    </message>
    <message>
        <source>it computes rand in an unsigned 32-bit int</source>
        <translation>تابع rand را در int بی‌علامت 32 بیتی حساب می‌کند</translation>
    </message>
    <message>
        <source>it counts the steps from 0</source>
        <translation>مرحله‌ها را از 0 می‌شمارد</translation>
    </message>
    <message>
        <source>it numbers the bricks from 1 in the status</source>
        <translation>در محاسبهٔ وضعیت، آجرها را از 1 شماره می‌زند</translation>
    </message>
    <message>
        <source>it leaves the first state out of the sum</source>
        <translation>حالت اول را در مجموع نمی‌آورد</translation>
    </message>
    <message>
        <source>it keeps the offset 2500, which is n² only for n = 50</source>
        <translation>عدد 2500 را ثابت نگه می‌دارد، که فقط برای ⁦n = 50⁩ برابر ⁦n²⁩ است</translation>
    </message>
    <message>
        <source>it keeps empty columns open</source>
        <translation>ستون‌های خالی را حذف نمی‌کند</translation>
    </message>
    <message>
        <source>it turns the wall upside down: row 0 is at the bottom, and the input gives the top row first</source>
        <translation>دیوار را وارونه می‌گیرد: سطر 0 پایین است و ورودی از سطر بالا شروع می‌شود</translation>
    </message>
    <message>
        <source>it swaps rows and columns</source>
        <translation>سطر و ستون را جابه‌جا می‌کند</translation>
    </message>
    <message>
        <source>it always takes the largest component</source>
        <translation>همیشه بزرگ‌ترین مؤلفه را برمی‌دارد</translation>
    </message>
    <message>
        <source>it leaves the offset n² out of rand&apos;s argument</source>
        <translation>مقدار ⁦n²⁩ را به ورودی rand اضافه نمی‌کند</translation>
    </message>
    <message>
        <source>it scores x² for x bricks, not x³</source>
        <translation>برای x آجر ⁦x²⁩ امتیاز می‌دهد، نه ⁦x³⁩</translation>
    </message>
    <message>
        <source>it keeps the sum in a 32-bit int, which overflows</source>
        <translation>مجموع را در یک متغیر 32 بیتی نگه می‌دارد، که سرریز می‌کند</translation>
    </message>
    <message>
        <source>it counts the colours from 0, not from 1</source>
        <translation>رنگ‌ها را از 0 می‌شمارد، نه از 1</translation>
    </message>
    <message>
        <source>Before step {0}, the walls differ</source>
        <translation>پیش از مرحلهٔ {0}، دیوارها فرق دارند</translation>
    </message>
    <message>
        <source>Before step {0}, the sums differ</source>
        <translation>پیش از مرحلهٔ {0}، مجموع‌ها فرق دارند</translation>
    </message>
    <message>
        <source>the sum so far is {0}</source>
        <translation>مجموع تا این‌جا ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>At step {0}, the two robots choose different bricks</source>
        <translation>در مرحلهٔ {0}، دو ربات آجرهای متفاوتی را انتخاب می‌کنند</translation>
    </message>
    <message>
        <source>Before step {0}, a column is empty</source>
        <translation>پیش از مرحلهٔ {0}، یک ستون خالی است</translation>
    </message>
    <message>
        <source>If column 1 is emptied</source>
        <translation>اگر ستون 1 خالی شود</translation>
    </message>
    <message>
        <source>Part C cannot be proven: the best score found is {0}, and the bound is {1}. Choose a smaller wall.</source>
        <translation>بخش ج اثبات نمی‌شود: بهترین امتیاز پیداشده {0} و کران بالا {1} است. دیوار کوچک‌تری انتخاب کنید.</translation>
    </message>
    <message>
        <source>Part C is trivial: its wall is a few large blocks.</source>
        <translation>بخش ج بدیهی است: دیوارش چند تکهٔ بزرگ است.</translation>
    </message>
    <message>
        <source>Part C is trivial: always taking the largest component is best.</source>
        <translation>بخش ج بدیهی است: کافی است هر بار بزرگ‌ترین مؤلفه برداشته شود.</translation>
    </message>
    <message>
        <source>a variant of the wall starts with the line {0}</source>
        <translation>نسخهٔ دیوار با خط ⁦{0}⁩ شروع می‌شود</translation>
    </message>
    <message>
        <source>{0} must be a whole number from {1} to {2}</source>
        <translation>مقدار ⁦{0}⁩ باید عددی صحیح از {1} تا {2} باشد</translation>
    </message>
    <message>
        <source>{0} is given twice</source>
        <translation>مقدار ⁦{0}⁩ دو بار آمده است</translation>
    </message>
    <message>
        <source>{0} is not one of a variant&apos;s numbers</source>
        <translation>‏⁦{0}⁩ از عددهای نسخه نیست</translation>
    </message>
    <message>
        <source>it uses an index that is out of range ({0})</source>
        <translation>از اندیس خارج از محدوده استفاده می‌کند (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it looks up a key that is not there ({0})</source>
        <translation>سراغ کلیدی می‌رود که وجود ندارد (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it reads past the end of the input ({0})</source>
        <translation>پس از پایان ورودی هم می‌خواند (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it recurses too deeply ({0})</source>
        <translation>عمق تابع بازگشتی‌اش بیش از حد است (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it is not valid Python ({0})</source>
        <translation>کد پایتون معتبر نیست (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it imports a module that is not installed ({0})</source>
        <translation>از ماژولی استفاده می‌کند که نصب نیست (⁦{0}⁩)</translation>
    </message>
    <message>
        <source>it raises {0}</source>
        <translation>خطای ⁦{0}⁩ می‌دهد</translation>
    </message>
    <message>
        <source>a signed integer overflows</source>
        <translation>یک عدد صحیح علامت‌دار سرریز می‌کند</translation>
    </message>
    <message>
        <source>it uses an index that is out of range</source>
        <translation>از اندیس خارج از محدوده استفاده می‌کند</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>بر صفر تقسیم می‌کند</translation>
    </message>
    <message>
        <source>it recurses too deeply</source>
        <translation>عمق تابع بازگشتی‌اش بیش از حد است</translation>
    </message>
    <message>
        <source>it uses memory that is not its own</source>
        <translation>دسترسی غیرمجاز به حافظه دارد</translation>
    </message>
    <message>
        <source>a function ends without returning its value</source>
        <translation>تابعی بدون برگرداندن مقدارش تمام می‌شود</translation>
    </message>
    <message>
        <source>it aborts, on a failed assertion or an exception that nothing catches</source>
        <translation>به‌خاطر برقرار نبودن یک شرط (اَسِرت) یا یک اکسپشن مدیریت‌نشده متوقف می‌شود</translation>
    </message>
    <message>
        <source>it does something that the language leaves undefined</source>
        <translation>کاری می‌کند که رفتارش در زبان تعریف نشده است</translation>
    </message>
    <message>
        <source>It crashed, with signal {0}: it used memory that is not its own.</source>
        <translation>با سیگنال {0} کرش کرد: دسترسی غیرمجاز به حافظه.</translation>
    </message>
    <message>
        <source>It crashed, with signal {0}: it divided by zero.</source>
        <translation>با سیگنال {0} کرش کرد: تقسیم بر صفر.</translation>
    </message>
    <message>
        <source>It crashed, with signal {0}.</source>
        <translation>با سیگنال {0} کرش کرد.</translation>
    </message>
    <message>
        <source>{0}, on line {1}</source>
        <translation>‏{0}، در خط {1}</translation>
    </message>
    <message>
        <source>It ran past {0} s of processor time.</source>
        <translation>بیش از {0} ثانیه زمان پردازنده مصرف کرد.</translation>
    </message>
    <message>
        <source>It had not ended after {0} s by the clock; it seems to be waiting.</source>
        <translation>پس از {0} ثانیه هنوز تمام نشده بود؛ ظاهراً منتظر چیزی است.</translation>
    </message>
    <message>
        <source>It needs more than {0} MB, with its stack.</source>
        <translation>با احتساب استک، بیش از {0} مگابایت حافظه لازم دارد.</translation>
    </message>
    <message>
        <source>It printed far too much, and was stopped.</source>
        <translation>بیش از حد خروجی چاپ کرد و متوقف شد.</translation>
    </message>
    <message>
        <source>It ended with the exit code {0}.</source>
        <translation>با کد خروج ⁦{0}⁩ تمام شد.</translation>
    </message>
    <message>
        <source>this is neither an executable nor C, C++, Python or Java source</source>
        <translation>این نه فایل اجرایی است و نه کد C، ⁦C++⁩، پایتون یا جاوا</translation>
    </message>
    <message>
        <source>this is a hidden file</source>
        <translation>این فایل پنهان است</translation>
    </message>
    <message>
        <source>this is a part of {0}</source>
        <translation>این بخشی از ⁦{0}⁩ است</translation>
    </message>
    <message>
        <source>there is no program in it</source>
        <translation>برنامه‌ای در آن نیست</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>خط {0}: ⁦{1}⁩</translation>
    </message>
    <message>
        <source>The checker says: {0}</source>
        <translation>پیام چکر: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>The sanitizers find that {0}: {1}</source>
        <translation>اجرا با بررسی‌های کامپایلر نشان می‌دهد که {0}: ⁦{1}⁩</translation>
    </message>
    <message>
        <source>it looks for the king&apos;s own pawns, not the enemy&apos;s</source>
        <translation>به جای سربازهای حریف، سربازهای هم‌رنگ شاه را بررسی می‌کند</translation>
    </message>
    <message>
        <source>The checker refuses it.</source>
        <translation>چکر آن را نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>It refuses the reference&apos;s own answer too.</source>
        <translation>پاسخ خود راه‌حل مرجع را هم نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>it lets a negative index reach the board&apos;s far side</source>
        <translation>با اندیس منفی به طرف دیگر صفحه دسترسی پیدا می‌کند</translation>
    </message>
    <message>
        <source>it swaps the colours of the four first discs</source>
        <translation>رنگ چهار مهرهٔ اولیه را برعکس می‌گذارد</translation>
    </message>
    <message>
        <source>it does not flip in the direction {0}</source>
        <translation>در جهت ⁦{0}⁩ مهره‌ای را برنمی‌گرداند</translation>
    </message>
    <message>
        <source>this file is empty</source>
        <translation>این فایل خالی است</translation>
    </message>
    <message>
        <source>it has no main method, so it can only be a part of a program</source>
        <translation>متد اصلی ندارد، پس فقط می‌تواند بخشی از یک برنامه باشد</translation>
    </message>
    <message>
        <source>it prints White&apos;s count before Black&apos;s, or swaps the colours throughout</source>
        <translation>تعداد مهره‌های سفید را پیش از سیاه چاپ می‌کند، یا رنگ‌ها را همه‌جا برعکس گرفته است</translation>
    </message>
    <message>
        <source>move {0} ({1}) is not legal for Black</source>
        <translation>حرکت {0} (⁦{1}⁩) برای سیاه مجاز نیست</translation>
    </message>
    <message>
        <source>move {0} ({1}) is not legal for White</source>
        <translation>حرکت {0} (⁦{1}⁩) برای سفید مجاز نیست</translation>
    </message>
    <message>
        <source>PGN cannot hold a position that is set up among the moves, or a line without a move; use SGF</source>
        <translation>قالب PGN چیدمانی را که میان حرکت‌ها چیده شده، یا شاخهٔ بی‌حرکت را، نگه نمی‌دارد؛ از SGF استفاده کنید</translation>
    </message>
    <message>
        <source>this line is damaged, and does not count</source>
        <translation>این خط آسیب دیده است و به حساب نمی‌آید</translation>
    </message>
    <message>
        <source>It crashed, with the code {0}: it used memory that is not its own.</source>
        <translation>با کد ⁦{0}⁩ کرش کرد: دسترسی غیرمجاز به حافظه.</translation>
    </message>
    <message>
        <source>It crashed, with the code {0}: it divided by zero.</source>
        <translation>با کد ⁦{0}⁩ کرش کرد: تقسیم بر صفر.</translation>
    </message>
    <message>
        <source>It crashed, with the code {0}: its stack overflowed.</source>
        <translation>با کد ⁦{0}⁩ کرش کرد: سرریز استک.</translation>
    </message>
    <message>
        <source>It crashed, with the code {0}.</source>
        <translation>با کد ⁦{0}⁩ کرش کرد.</translation>
    </message>
    <message>
        <source>{0} is not on the PATH</source>
        <translation>‏⁦{0}⁩ در PATH نیست</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>‏{0}. {1}</translation>
    </message>
    <message>
        <source>the program&apos;s limits cannot be set: {0}</source>
        <translation>محدودیت‌های برنامه تنظیم نمی‌شود: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>this is from an unfinished save, and is not read</source>
        <translation>این از یک ذخیرهٔ ناتمام باقی مانده است و خوانده نمی‌شود</translation>
    </message>
    <message>
        <source>it needs a DLL that is missing or unfit; link it with -static</source>
        <translation>به یک DLL نیاز دارد که پیدا نشد یا ناسازگار است؛ آن را با ⁦-static⁩ لینک کنید</translation>
    </message>
    <message>
        <source>this is a link</source>
        <translation>این یک لینک است</translation>
    </message>
    <message>
        <source>it does not fit in the limit of {0} MB, which covers a zip with all the zips inside it</source>
        <translation>حجم زیپ، با همهٔ زیپ‌های داخلش، بیش از حد مجاز ({0} مگابایت) است</translation>
    </message>
    <message>
        <source>The program was not confined: {0}.</source>
        <translation>برنامه در سندباکس اجرا نشد: {0}.</translation>
    </message>
    <message>
        <source>{0}
{1}</source>
        <translation>{0}
{1}</translation>
    </message>
    <message>
        <source>The checker gives it {0}% of this case&apos;s points.</source>
        <translation>چکر {0}٪ از امتیاز این تست را به آن می‌دهد.</translation>
    </message>
    <message>
        <source>the checker accepts an output that is junk. {0}</source>
        <translation>چکر خروجی بی‌معنا را هم می‌پذیرد. {0}</translation>
    </message>
    <message>
        <source>this belongs to an environment, a build or an editor</source>
        <translation>این مربوط به محیط مجازی، ابزار بیلد یا ادیتور است</translation>
    </message>
    <message>
        <source>the package&apos;s own file of this name takes its place</source>
        <translation>فایل هم‌نامِ خود بسته جای آن را می‌گیرد</translation>
    </message>
    <message>
        <source>The search for the cause was cut short:
{0}</source>
        <translation>جست‌وجوی علت ناتمام ماند:
{0}</translation>
    </message>
    <message>
        <source>it uses files in place of the standard input and output</source>
        <translation>به جای ورودی و خروجی استاندارد از فایل استفاده می‌کند</translation>
    </message>
    <message>
        <source>it reads {0} in place of the standard input</source>
        <translation>به جای ورودی استاندارد از ⁦{0}⁩ می‌خواند</translation>
    </message>
    <message>
        <source>it writes {0} in place of the standard output</source>
        <translation>به جای خروجی استاندارد در ⁦{0}⁩ می‌نویسد</translation>
    </message>
    <message>
        <source>it reads {0} and writes {1}, in place of the standard input and output</source>
        <translation>به جای ورودی و خروجی استاندارد، از ⁦{0}⁩ می‌خواند و در ⁦{1}⁩ می‌نویسد</translation>
    </message>
    <message>
        <source>A tolerance was given, so the package&apos;s checker was not used.</source>
        <translation>چون خطای مجاز تعیین شده است، از چکر بسته استفاده نشد.</translation>
    </message>
    <message>
        <source>the package sets no bound on its points, and the checker gives its answer none, so there is no full mark</source>
        <translation>بسته سقفی برای امتیاز آن ندارد و چکر هم به پاسخش امتیازی نمی‌دهد، پس نمرهٔ کامل معلوم نیست</translation>
    </message>
    <message>
        <source>The package states no time limit. By its rule, its right solutions give {0} s on this machine.</source>
        <translation>بسته محدودیت زمان ندارد. طبق قاعدهٔ بسته و زمان راه‌حل‌های درستش روی این دستگاه، محدودیت {0} ثانیه است.</translation>
    </message>
    <message>
        <source>The package states no time limit, and none of its right solutions runs here, so the limit is {0} s.</source>
        <translation>بسته محدودیت زمان ندارد و هیچ‌یک از راه‌حل‌های درستش این‌جا اجرا نمی‌شود، پس محدودیت {0} ثانیه است.</translation>
    </message>
    <message>
        <source>{0} has a value of the wrong kind</source>
        <translation>نوع مقدار ⁦{0}⁩ درست نیست</translation>
    </message>
    <message>
        <source>an output-only task</source>
        <translation>مسئلهٔ فقط‌خروجی</translation>
    </message>
    <message>
        <source>an interactive task (Communication)</source>
        <translation>مسئلهٔ تعاملی (ارتباطی)</translation>
    </message>
    <message>
        <source>an interactive task</source>
        <translation>مسئلهٔ تعاملی</translation>
    </message>
    <message>
        <source>a static validator</source>
        <translation>بررسی ایستای کد</translation>
    </message>
    <message>
        <source>a validator with a script of its own to build or run it</source>
        <translation>چکری با اسکریپت مخصوص خودش برای بیلد یا اجرا</translation>
    </message>
    <message>
        <source>a checker in a language other than C, C++, Python and Java</source>
        <translation>چکری به زبانی جز C، ⁦C++⁩، پایتون و جاوا</translation>
    </message>
    <message>
        <source>several output validators</source>
        <translation>چند چکر</translation>
    </message>
    <message>
        <source>files beside a case&apos;s input</source>
        <translation>فایل‌هایی در کنار ورودی تست</translation>
    </message>
    <message>
        <source>The package has no tests but its samples.</source>
        <translation>بسته جز نمونه‌هایش تستی ندارد.</translation>
    </message>
    <message>
        <source>it holds several problems, such as {0} and {1}; choose one</source>
        <translation>چند مسئله در آن است، مانند ⁦{0}⁩ و ⁦{1}⁩؛ یکی را انتخاب کنید</translation>
    </message>
    <message>
        <source>it is missing: the package&apos;s tests are not generated yet</source>
        <translation>پیدا نشد: تست‌های بسته هنوز تولید نشده‌اند</translation>
    </message>
    <message>
        <source>the package needs this file, and it is missing</source>
        <translation>بسته به این فایل نیاز دارد، ولی فایل پیدا نشد</translation>
    </message>
    <message>
        <source>it asks for {0}, which Mohreh cannot honour</source>
        <translation>به چیزی نیاز دارد که «مهره» پشتیبانی نمی‌کند: ⁨{0}⁩</translation>
    </message>
    <message>
        <source>{0} must be a number above 0, within reason</source>
        <translation>‏⁦{0}⁩ باید عددی بزرگ‌تر از 0 و در حد معقول باشد</translation>
    </message>
    <message>
        <source>a file named {0}</source>
        <translation>فایلی به نام ⁦{0}⁩</translation>
    </message>
    <message>
        <source>The test set {0} is not part of the mark, and was not run.</source>
        <translation>مجموعهٔ تست ⁦{0}⁩ در نمره اثری ندارد و اجرا نشد.</translation>
    </message>
    <message>
        <source>each of its groups needs a score and a list of tests</source>
        <translation>هر گروه آن باید امتیاز و فهرست تست داشته باشد</translation>
    </message>
    <message>
        <source>{0} names no subtask and test</source>
        <translation>در ⁦{0}⁩ نام زیرمسئله و تست نیامده است</translation>
    </message>
    <message>
        <source>names with values are expected here</source>
        <translation>این‌جا باید چند نام همراه با مقدارشان بیاید</translation>
    </message>
    <message>
        <source>its source is in an encoding other than UTF-8; save it as UTF-8</source>
        <translation>کدگذاری فایل کد ⁦UTF-8⁩ نیست؛ آن را با ⁦UTF-8⁩ ذخیره کنید</translation>
    </message>
    <message>
        <source>It wrote far too much to files, and was stopped.</source>
        <translation>بیش از اندازه در فایل نوشت و متوقف شد.</translation>
    </message>
    <message>
        <source>it can read files outside its folder</source>
        <translation>می‌تواند فایل‌های بیرون از پوشه‌اش را بخواند</translation>
    </message>
    <message>
        <source>it can write files outside its folder</source>
        <translation>می‌تواند بیرون از پوشه‌اش فایل بنویسد</translation>
    </message>
    <message>
        <source>whether it can reach the network could not be tried</source>
        <translation>آزمایش دسترسی آن به شبکه ممکن نشد</translation>
    </message>
    <message>
        <source>it can reach the network</source>
        <translation>به شبکه دسترسی دارد</translation>
    </message>
    <message>
        <source>it is not kept from other processes</source>
        <translation>از پروسه‌های دیگر جدا نیست</translation>
    </message>
    <message>
        <source>its tools do not start when it is confined</source>
        <translation>ابزارهایش در سندباکس اجرا نمی‌شوند</translation>
    </message>
    <message>
        <source>the tools for this language do not work:
{0}</source>
        <translation>ابزارهای این زبان کار نمی‌کنند:
{0}</translation>
    </message>
    <message>
        <source>Other people&apos;s programs were not run, because this system cannot confine a program: {0}.</source>
        <translation>برنامه‌های دیگران اجرا نشدند، چون سندباکس روی این سیستم برنامه را محدود نمی‌کند: {0}.</translation>
    </message>
    <message>
        <source>Cases that could not change the mark were not run: {0}</source>
        <translation>تست‌هایی که نمره را تغییر نمی‌دادند اجرا نشدند: {0}</translation>
    </message>
    <message>
        <source>none of its programs could be judged: {0}</source>
        <translation>هیچ‌یک از برنامه‌هایش داوری نشد: {0}</translation>
    </message>
    <message>
        <source>The programs were not confined: {0}.</source>
        <translation>برنامه‌ها در سندباکس اجرا نشدند: {0}.</translation>
    </message>
    <message>
        <source>the package takes no solution in this language, or has no grader for it</source>
        <translation>بسته راه‌حلی به این زبان نمی‌پذیرد، یا برای آن گریدر ندارد</translation>
    </message>
    <message>
        <source>it is longer than the package&apos;s limit of {0} bytes</source>
        <translation>حجمش بیش از حد مجاز بسته ({0} بایت) است</translation>
    </message>
    <message>
        <source>two boards share their state: making or changing one changes the other</source>
        <translation>دو صفحه دادهٔ مشترک دارند: ساختن یا تغییر یکی، دیگری را تغییر می‌دهد</translation>
    </message>
    <message>
        <source>is_mate gives {0}, not {1}</source>
        <translation>‏⁦is_mate⁩ مقدار ⁦{0}⁩ را می‌دهد، نه ⁦{1}⁩</translation>
    </message>
    <message>
        <source>it refuses the move that follows a pass, and any other that flips nothing</source>
        <translation>حرکت پس از پاس، و هر حرکت دیگری را که مهره‌ای برنمی‌گرداند، نمی‌پذیرد</translation>
    </message>
    <message>
        <source>it passes, and then drops the next move</source>
        <translation>پاس می‌دهد و سپس حرکت بعدی را جا می‌اندازد</translation>
    </message>
    <message>
        <source>it prints several numbers, and does not say which is its answer</source>
        <translation>چند عدد چاپ می‌کند و نمی‌گوید کدام پاسخ است</translation>
    </message>
    <message>
        <source>Neither this number nor its remainder is the answer.</source>
        <translation>نه این عدد پاسخ است و نه باقی‌مانده‌اش.</translation>
    </message>
    <message>
        <source>this is a unit test</source>
        <translation>این یک یونیت‌تست است</translation>
    </message>
    <message>
        <source>its subtasks do not hold the tests that the package has</source>
        <translation>زیرمسئله‌هایش با تست‌های بسته مطابقت ندارند</translation>
    </message>
    <message>
        <source>These files belong to no case of the pack: {0}</source>
        <translation>این فایل‌ها مربوط به هیچ‌یک از تست‌های بسته نیستند: ⁦{0}⁩</translation>
    </message>
    <message>
        <source>some of its tests are in groups with settings, and some are not</source>
        <translation>برخی تست‌هایش در گروه‌های دارای تنظیم هستند و برخی نه</translation>
    </message>
    <message>
        <source>Cases that are in no group, and have no points: {0}</source>
        <translation>تست‌هایی که در هیچ گروهی نیستند و امتیازی ندارند: {0}</translation>
    </message>
    <message>
        <source>It ran confined, so it could use no file outside its folder, and no network.</source>
        <translation>در سندباکس اجرا شد، پس به فایل‌های بیرون از پوشه‌اش و به شبکه دسترسی نداشت.</translation>
    </message>
    <message>
        <source>it does not write {0}, where its answer must go</source>
        <translation>فایل ⁦{0}⁩ را، که جای پاسخ است، نمی‌نویسد</translation>
    </message>
    <message>
        <source>it uses the standard output, but must write its answer to {0}</source>
        <translation>از خروجی استاندارد استفاده می‌کند، اما باید پاسخش را در ⁦{0}⁩ بنویسد</translation>
    </message>
    <message>
        <source>no number that it prints is an answer to this part</source>
        <translation>هیچ‌یک از عددهایی که چاپ می‌کند پاسخ این بخش نیست</translation>
    </message>
    <message>
        <source>the board shows walls of up to {0} by {0}</source>
        <translation>صفحه دیوارهای تا {0} در {0} را نشان می‌دهد</translation>
    </message>
    <message>
        <source>&lt;case {0}&gt;</source>
        <translation>تست {0}</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>در حال باز کردن…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>در حال کپی…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>در حال ذخیره…</translation>
    </message>
    <message>
        <source>Summing up…</source>
        <translation>در حال تهیهٔ کارنامه…</translation>
    </message>
    <message>
        <source>Listing the games…</source>
        <translation>در حال فهرست کردن بازی‌ها…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>در حال قرعه‌کشی…</translation>
    </message>
    <message>
        <source>Reading My games…</source>
        <translation>در حال خواندن «بازی‌های من»…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>در حال بازبینی…</translation>
    </message>
    <message>
        <source>Opening the stored game…</source>
        <translation>در حال باز کردن بازی قبلی…</translation>
    </message>
    <message>
        <source>the JSON is nested more than {0} deep</source>
        <translation>این JSON بیش از {0} لایه تودرتو است</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short at {0}</source>
        <translation>این JSON در {0} آسیب دیده یا ناتمام است</translation>
    </message>
    <message>
        <source>this is not a JSON object</source>
        <translation>این یک شیء JSON نیست</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Mohreh</source>
        <translation>مهره</translation>
    </message>
    <message>
        <source>level {0}</source>
        <translation>سطح {0}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>در حال خروجی گرفتن…</translation>
    </message>
    <message>
        <source>another Mohreh is still writing it</source>
        <translation>پنجرهٔ دیگری از «مهره» هنوز در حال ذخیرهٔ آن است</translation>
    </message>
    <message>
        <source>Reading the practice files…</source>
        <translation>در حال خواندن فایل‌های تمرین…</translation>
    </message>
    <message>
        <source>Settling reviews…</source>
        <translation>در حال نهایی کردن بازبینی‌ها…</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>گوشه‌ها</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>لبه‌ها</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>آزادی حرکت</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>مرز</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>ناحیه‌ها</translation>
    </message>
    <message>
        <source>It is an X-square, and gives up the corner {0}.</source>
        <translation>این خانهٔ ایکس است و گوشهٔ {0} را واگذار می‌کند.</translation>
    </message>
    <message>
        <source>It is a C-square, and gives up the corner {0}.</source>
        <translation>این خانهٔ سی است و گوشهٔ {0} را واگذار می‌کند.</translation>
    </message>
    <message>
        <source>It lets {0} attack the unbalanced edge.</source>
        <translation>به حریف امکان می‌دهد با {0} به لبهٔ نامتوازن حمله کند.</translation>
    </message>
    <message>
        <source>It leaves the opponent {1} moves, and not {2}.</source>
        <translation>برای حریف به جای {2} حرکت، {1} حرکت می‌گذارد.</translation>
    </message>
    <message>
        <source>Its own side then has fewer moves: {1}, and not {2}.</source>
        <translation>برای خودش به جای {2} حرکت، {1} حرکت می‌ماند.</translation>
    </message>
    <message>
        <source>It breaks through the opponent’s wall.</source>
        <translation>دیوار حریف را می‌شکند.</translation>
    </message>
    <message>
        <source>It builds a wall of {1} discs.</source>
        <translation>دیواری از {1} مهره می‌سازد.</translation>
    </message>
    <message>
        <source>It leaves {1} of its discs on the frontier, and not {2}.</source>
        <translation>به جای {2} مهره، {1} مهرهٔ خودی در مرز می‌گذارد.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>قطرها</translation>
    </message>
    <message>
        <source>It loses the diagonal from {0} to {3}.</source>
        <translation>قطر {0} تا {3} را از دست می‌دهد.</translation>
    </message>
    <message>
        <source>It loses the last move in the region of {0}.</source>
        <translation>حرکت آخر در ناحیهٔ {0} را از دست می‌دهد.</translation>
    </message>
    <message>
        <source>It wastes the quiet move {0}.</source>
        <translation>حرکت آرام {0} را هدر می‌دهد.</translation>
    </message>
    <message>
        <source>Its own side is soon forced to pass.</source>
        <translation>خودش به‌زودی مجبور می‌شود پاس بدهد.</translation>
    </message>
    <message>
        <source>With best play, the opponent now gets the corner {0}.</source>
        <translation>با بهترین بازی، گوشهٔ {0} به حریف می‌رسد.</translation>
    </message>
    <message>
        <source>Its own side no longer gets the corner {0}.</source>
        <translation>دیگر به گوشهٔ {0} نمی‌رسد.</translation>
    </message>
    <message>
        <source>It leads to a wedge at {0}.</source>
        <translation>به حریف امکان می‌دهد در {0} گُوِه بزند.</translation>
    </message>
    <message>
        <source>It leaves its side no access to the region of {0}.</source>
        <translation>دسترسی به ناحیهٔ {0} را از دست می‌دهد.</translation>
    </message>
    <message>
        <source>this is not text in the encoding {0}</source>
        <translation>کدگذاری این متن ⁦{0}⁩ نیست</translation>
    </message>
    <message>
        <source>{0} was read in the encoding that you chose, {1}</source>
        <translation>‏{0} با کدگذاری انتخابی شما خوانده شد: ⁦{1}⁩</translation>
    </message>
    <message>
        <source>this is not Unicode, and its encoding is only guessed: {1} gives {0}</source>
        <translation>این متن یونیکد نیست و کدگذاری آن حدس زده شده است: با ⁦{1}⁩ این‌طور خوانده می‌شود: {0}</translation>
    </message>
    <message>
        <source>the position with {0} discs is damaged, or does not follow from the one before</source>
        <translation>چیدمانِ دارای {0} مهره آسیب دیده است، یا از چیدمان قبلی به دست نمی‌آید</translation>
    </message>
    <message>
        <source>this JSON is not a game of Othello Quest, which has {0}, or of Egaroucid</source>
        <translation>این JSON نه بازی ⁦Othello Quest⁩ است، که ⁦{0}⁩ دارد، و نه بازی ⁦Egaroucid⁩</translation>
    </message>
    <message>
        <source>a score sheet has 8 squares in a row; write a dot for an empty one</source>
        <translation>هر سطرِ برگهٔ ثبت بازی 8 خانه دارد؛ برای خانهٔ خالی نقطه بگذارید</translation>
    </message>
    <message>
        <source>{0} is not the number of a move</source>
        <translation>‏{0} شمارهٔ یک حرکت نیست</translation>
    </message>
    <message>
        <source>move {0} is not on the score sheet</source>
        <translation>حرکت {0} در برگهٔ ثبت بازی نیست</translation>
    </message>
    <message>
        <source>move {0} is in two squares, {1} and {2}</source>
        <translation>حرکت {0} در دو خانه آمده است: {1} و {2}</translation>
    </message>
    <message>
        <source>the moves depend on the encoding, which must be stated</source>
        <translation>حرکت‌ها به کدگذاری بستگی دارند؛ کدگذاری را مشخص کنید</translation>
    </message>
    <message>
        <source>this line could be a row, but is read as the size and the number of colours</source>
        <translation>این خط می‌توانست یک سطر دیوار باشد، ولی اندازه و تعداد رنگ‌ها حساب شد</translation>
    </message>
    <message>
        <source>this line is read as a row; if it is the size, remove it</source>
        <translation>این خط یک سطر دیوار حساب شد؛ اگر اندازهٔ دیوار است، آن را حذف کنید</translation>
    </message>
    <message>
        <source>its colours nearly all differ, so it is taken for a table, and is not solved</source>
        <translation>تقریباً همهٔ رنگ‌هایش با هم فرق دارند، پس جدول حساب شد و حل نشد</translation>
    </message>
    <message>
        <source>it is so narrow that it is taken for a list of moves or scores, and is not solved</source>
        <translation>آن‌قدر باریک است که فهرست حرکت‌ها یا امتیازها حساب شد و حل نشد</translation>
    </message>
    <message>
        <source>it is {0} by {1}, but most walls here are {2} by {3}</source>
        <translation>اندازه‌اش {0} در {1} است، ولی بیشتر دیوارهای این‌جا {2} در {3} هستند</translation>
    </message>
    <message>
        <source>its colours nearly all differ, so this may be no wall</source>
        <translation>تقریباً همهٔ رنگ‌هایش با هم فرق دارند، پس شاید دیوار نباشد</translation>
    </message>
    <message>
        <source>{0} is kept as a comment; write X or O for the side to move</source>
        <translation>‏{0} به‌صورت یادداشت می‌ماند؛ برای نوبت، X یا O بنویسید</translation>
    </message>
    <message>
        <source>this line is read as a row; if it is a heading, remove it</source>
        <translation>این خط یک سطر دیوار حساب شد؛ اگر عنوان است، آن را حذف کنید</translation>
    </message>
    <message>
        <source>the first column is read as bricks; if it is labels, remove it</source>
        <translation>ستون اول آجر حساب شد؛ اگر شمارهٔ سطرهاست، آن را حذف کنید</translation>
    </message>
    <message>
        <source>a table of records may have at most 4 MB</source>
        <translation>جدول رکوردها حداکثر می‌تواند 4 مگابایت باشد</translation>
    </message>
    <message>
        <source>{0} is not a score; write it in digits alone</source>
        <translation>{0} امتیاز نیست؛ آن را فقط با رقم بنویسید</translation>
    </message>
    <message>
        <source>no row has a wall&apos;s name and then a score</source>
        <translation>هیچ سطری نام یک دیوار و سپس امتیاز ندارد</translation>
    </message>
    <message>
        <source>The problem starts from the usual four discs, and this game does not.</source>
        <translation>مسئله از چهار مهرهٔ معمول آغاز می‌شود، اما این بازی نه.</translation>
    </message>
    <message>
        <source>Play a move, and your program gets it too.</source>
        <translation>حرکتی کنید تا به برنامهٔ شما هم داده شود.</translation>
    </message>
    <message>
        <source>A program is played beside for {0} operations at most.</source>
        <translation>بازی در کنار برنامه تا {0} عملیات ممکن است.</translation>
    </message>
    <message>
        <source>This run has been deleted.</source>
        <translation>این اجرا حذف شده است.</translation>
    </message>
    <message>
        <source>There is no reference solution, so its output is not judged.</source>
        <translation>راه‌حل مرجعی نیست، پس خروجی داوری نمی‌شود.</translation>
    </message>
    <message>
        <source>These are no steps</source>
        <translation>این‌ها مرحله نیستند</translation>
    </message>
    <message>
        <source>Paste three lines at least, one for each step.</source>
        <translation>دست‌کم سه خط بچسبانید، یکی برای هر مرحله.</translation>
    </message>
    <message>
        <source>no folder can be made in it</source>
        <translation>نمی‌توان در آن پوشه ساخت</translation>
    </message>
    <message>
        <source>The fault: {0}.</source>
        <translation>ایراد: {0}.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>متوقف شد.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>در حال اجرا…</translation>
    </message>
    <message>
        <source>a later release of Mohreh has written it</source>
        <translation>نسخهٔ تازه‌تری از مهره آن را نوشته است</translation>
    </message>
    <message>
        <source>{0} was damaged or missing, so its backup has taken its place. What was found is set aside in {1}</source>
        <translation>فایل ⁦{0}⁩ آسیب دیده یا گم شده بود، پس پشتیبانش جای آن را گرفت. آنچه پیدا شد در ⁦{1}⁩ کنار گذاشته شده است</translation>
    </message>
    <message>
        <source>{0} was damaged, and had no sound backup. It is set aside in {1}</source>
        <translation>فایل ⁦{0}⁩ آسیب دیده بود و پشتیبان سالمی نداشت. در ⁦{1}⁩ کنار گذاشته شده است</translation>
    </message>
    <message>
        <source>its name says that it is for another part</source>
        <translation>نامش می‌گوید که برای بخش دیگری است</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>چیزی تحویل داده نشده است</translation>
    </message>
    <message>
        <source>Further operations show that the program then has another piece on {0}.</source>
        <translation>عملیات بعدی نشان می‌دهد که برنامه در این هنگام مهرهٔ دیگری در ⁦{0}⁩ دارد.</translation>
    </message>
    <message>
        <source>Further operations show that the program then lacks the piece on {0}.</source>
        <translation>عملیات بعدی نشان می‌دهد که برنامه در این هنگام مهرهٔ ⁦{0}⁩ را ندارد.</translation>
    </message>
    <message>
        <source>Further operations show that the program then has a piece on {0}, which should be empty.</source>
        <translation>عملیات بعدی نشان می‌دهد که برنامه در این هنگام مهره‌ای در ⁦{0}⁩ دارد، که باید خالی باشد.</translation>
    </message>
    <message>
        <source>Only pawns can be added, so this is refused.</source>
        <translation>فقط سرباز را می‌توان افزود، پس این عملیات رد می‌شود.</translation>
    </message>
    <message>
        <source>A pawn is added only on an empty square, so this is refused.</source>
        <translation>سرباز فقط در خانهٔ خالی افزوده می‌شود، پس این عملیات رد می‌شود.</translation>
    </message>
    <message>
        <source>Only a pawn can be removed, and there is none here, so this is refused.</source>
        <translation>فقط سرباز را می‌توان برداشت و این‌جا سربازی نیست، پس این عملیات رد می‌شود.</translation>
    </message>
    <message>
        <source>No piece of that sort and colour stands there, so this is refused.</source>
        <translation>مهره‌ای با آن نوع و رنگ در آن‌جا نیست، پس این عملیات رد می‌شود.</translation>
    </message>
    <message>
        <source>A piece moves only to an empty square or onto an enemy pawn, so this is refused.</source>
        <translation>مهره فقط به خانهٔ خالی یا روی سرباز حریف می‌رود، پس این عملیات رد می‌شود.</translation>
    </message>
    <message>
        <source>A king is mated only by an enemy pawn on one of its eight neighbours.</source>
        <translation>شاه فقط با سرباز حریف در یکی از هشت خانهٔ همسایه‌اش مات می‌شود.</translation>
    </message>
    <message>
        <source>The square is empty, so the pawn is placed.</source>
        <translation>خانه خالی است، پس سرباز گذاشته می‌شود.</translation>
    </message>
    <message>
        <source>A pawn stands there, so it is removed.</source>
        <translation>سربازی آن‌جاست، پس برداشته می‌شود.</translation>
    </message>
    <message>
        <source>The piece leaves its square, and takes the place of the enemy pawn.</source>
        <translation>مهره خانه‌اش را ترک می‌کند و جای سرباز حریف را می‌گیرد.</translation>
    </message>
    <message>
        <source>The piece leaves its square for the empty one.</source>
        <translation>مهره خانه‌اش را ترک می‌کند و به خانهٔ خالی می‌رود.</translation>
    </message>
    <message>
        <source>With this step, the program fails.</source>
        <translation>برنامه با این گام از کار می‌افتد.</translation>
    </message>
    <message>
        <source>Here the program prints nothing.</source>
        <translation>برنامه این‌جا چیزی چاپ نمی‌کند.</translation>
    </message>
    <message>
        <source>Here the program prints {0}.</source>
        <translation>برنامه این‌جا ⁦{0}⁩ چاپ می‌کند.</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>نمره</translation>
    </message>
    <message>
        <source>file</source>
        <translation>فایل</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>same_as</source>
        <translation>یکسان با</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>اشتباه‌ها</translation>
    </message>
    <message>
        <source>judged_mark</source>
        <translation>نمرهٔ داور</translation>
    </message>
    <message>
        <source>coach_note</source>
        <translation>یادداشت مربی</translation>
    </message>
    <message>
        <source>subtask {0}</source>
        <translation>زیرمسئلهٔ {0}</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>پیش از آن</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>خروجی درست</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>خروجی برنامه</translation>
    </message>
    <message>
        <source>It fails the test {0}, which is not shown.</source>
        <translation>برنامه در تست {0} خطا می‌کند. این تست نشان داده نمی‌شود.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>ورودی</translation>
    </message>
    <message>
        <source>The program&apos;s messages</source>
        <translation>پیام‌های برنامه</translation>
    </message>
    <message>
        <source>Cases passed: {0} of {1}.</source>
        <translation>تست‌های درست: {0} از {1}.</translation>
    </message>
    <message>
        <source>Subtask {0}: {1} of {2}.</source>
        <translation>زیرمسئلهٔ {0}: {1} از {2}.</translation>
    </message>
    <message>
        <source>The compiler&apos;s message</source>
        <translation>پیام کامپایلر</translation>
    </message>
    <message>
        <source>{0}: {1} of 100</source>
        <translation>{0}: {1} از 100</translation>
    </message>
    <message>
        <source>{0}: the mark is not known</source>
        <translation>{0}: نمره معلوم نیست</translation>
    </message>
    <message>
        <source>The coach has set this mark.</source>
        <translation>این نمره را مربی تعیین کرده است.</translation>
    </message>
    <message>
        <source>There is no program or answer: {0}.</source>
        <translation>برنامه یا پاسخی نیست: {0}.</translation>
    </message>
    <message>
        <source>Another attempt, {0}, has {1} and does not count.</source>
        <translation>تلاش دیگر، {0}، نمرهٔ {1} دارد و حساب نمی‌شود.</translation>
    </message>
    <message>
        <source>Marked on {0}.</source>
        <translation>تاریخ داوری: {0}</translation>
    </message>
    <message>
        <source>Total: {0} of {1}</source>
        <translation>جمع: {0} از {1}</translation>
    </message>
    <message>
        <source>The counts are then {0}, and the program prints {1}.</source>
        <translation>شمار مهره‌ها پس از آن ⁦{0}⁩ است، و برنامه ⁦{1}⁩ چاپ می‌کند.</translation>
    </message>
    <message>
        <source>Its counts are right after each earlier move.</source>
        <translation>شمارش برنامه پس از همهٔ حرکت‌های پیشین درست است.</translation>
    </message>
    <message>
        <source>It first differs at move {0}, {1}</source>
        <translation>اولین تفاوت در حرکت {0}، ⁦{1}⁩</translation>
    </message>
    <message>
        <source>White has no move here, and passes. The input does not say so.</source>
        <translation>سفید این‌جا حرکتی ندارد و پاس می‌دهد. ورودی این را نمی‌گوید.</translation>
    </message>
    <message>
        <source>Black has no move here, and passes. The input does not say so.</source>
        <translation>سیاه این‌جا حرکتی ندارد و پاس می‌دهد. ورودی این را نمی‌گوید.</translation>
    </message>
    <message>
        <source>Black plays {0}, which flips {1}.</source>
        <translation>سیاه ⁦{0}⁩ را بازی می‌کند، که ⁦{1}⁩ را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>White plays {0}, which flips {1}.</source>
        <translation>سفید ⁦{0}⁩ را بازی می‌کند، که ⁦{1}⁩ را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>To find its first wrong step, have it print a line at each step, with any of: the chosen brick, the component&apos;s size, the bricks left, and the total so far.</source>
        <translation>برای یافتن اولین گام نادرست، در هر مرحله یک خط چاپ کنید، با هر یک از این‌ها: آجر انتخاب‌شده، اندازهٔ مؤلفه، آجرهای باقی‌مانده و مجموع تا آن‌جا.</translation>
    </message>
    <message>
        <source>it does not give one answer to this part</source>
        <translation>برای این بخش یک پاسخ مشخص نمی‌دهد</translation>
    </message>
    <message>
        <source>a count of the steps</source>
        <translation>شمارندهٔ مرحله‌ها</translation>
    </message>
    <message>
        <source>the chosen brick</source>
        <translation>آجر انتخاب‌شده</translation>
    </message>
    <message>
        <source>the brick&apos;s row</source>
        <translation>سطر آجر</translation>
    </message>
    <message>
        <source>the brick&apos;s column</source>
        <translation>ستون آجر</translation>
    </message>
    <message>
        <source>the brick&apos;s colour</source>
        <translation>رنگ آجر</translation>
    </message>
    <message>
        <source>the component&apos;s size</source>
        <translation>اندازهٔ مؤلفه</translation>
    </message>
    <message>
        <source>the number of bricks left</source>
        <translation>شمار آجرهای باقی‌مانده</translation>
    </message>
    <message>
        <source>the status</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>the move&apos;s points</source>
        <translation>امتیاز حرکت</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>مجموع</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Column {0}: {1}.</source>
        <translation>ستون {0}: {1}.</translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation>شناخته نشد</translation>
    </message>
    <message>
        <source>Its numbers differ before the first step</source>
        <translation>عددهایش پیش از مرحلهٔ اول فرق دارد</translation>
    </message>
    <message>
        <source>Its numbers first differ at step {0}</source>
        <translation>اولین تفاوت عددهایش در مرحلهٔ {0} است</translation>
    </message>
    <message>
        <source>For {0} the program has {1}. The right value is kept back, since it is near the answer.</source>
        <translation>برنامه برای {0} مقدار ⁦{1}⁩ را دارد. مقدار درست گفته نمی‌شود، چون به پاسخ نزدیک است.</translation>
    </message>
    <message>
        <source>For {0} the program has {1}, and the right value is {2}.</source>
        <translation>برنامه برای {0} مقدار ⁦{1}⁩ را دارد، و مقدار درست {2} است.</translation>
    </message>
    <message>
        <source>None of these numbers is recognised</source>
        <translation>هیچ‌یک از این عددها شناخته نشد</translation>
    </message>
    <message>
        <source>Its numbers are right as far as step {0}</source>
        <translation>عددهایش تا مرحلهٔ {0} درست است</translation>
    </message>
    <message>
        <source>Print more steps, or more numbers for each.</source>
        <translation>مرحله‌های بیشتری چاپ کنید، یا عددهای بیشتری برای هر مرحله.</translation>
    </message>
    <message>
        <source>Its numbers are right to the last step</source>
        <translation>عددهایش تا مرحلهٔ آخر درست است</translation>
    </message>
    <message>
        <source>Any fault is in something that it has not printed, or comes after the last step.</source>
        <translation>اگر ایرادی هست، در چیزی است که چاپ نشده، یا پس از مرحلهٔ آخر.</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>مرحلهٔ {0}</translation>
    </message>
    <message>
        <source>The brick in row {0} and column {1} has the colour {2}. Bricks in its component: {3}.</source>
        <translation>رنگ آجر سطر {0} و ستون {1} برابر {2} است. شمار آجرهای مؤلفه‌اش: {3}.</translation>
    </message>
    <message>
        <source>The wall with n = {0}</source>
        <translation>دیوار با ⁦n = {0}⁩</translation>
    </message>
    <message>
        <source>The wall with n = {0} and k = {1}</source>
        <translation>دیوار با ⁦n = {0}⁩ و ⁦k = {1}⁩</translation>
    </message>
    <message>
        <source>The first status is {0}.</source>
        <translation>وضعیت اول {0} است.</translation>
    </message>
    <message>
        <source>The status is then {0}, and the sum so far is {1}.</source>
        <translation>وضعیت پس از آن {0} است و مجموع تا این‌جا {1}.</translation>
    </message>
    <message>
        <source>A best line on a wall with n = {0}</source>
        <translation>یک بازی بهینه روی دیواری با ⁦n = {0}⁩</translation>
    </message>
    <message>
        <source>Bricks before this step: {0}. The robot picks the number {1}.</source>
        <translation>شمار آجرها پیش از این مرحله: {0}. ربات شمارهٔ ⁦{1}⁩ را انتخاب می‌کند.</translation>
    </message>
    <message>
        <source>{0}, by its label alone</source>
        <translation>{0}، فقط از روی برچسبش</translation>
    </message>
    <message>
        <source>That is value {0} of column {1}, which this step gives.</source>
        <translation>این، مقدار شمارهٔ {0} در ستون {1} است، که از این مرحله به دست می‌آید.</translation>
    </message>
    <message>
        <source>What is not recognised may be wrong from the first step. Label it, as in &quot;pick 7 size 1 left 99 score 1&quot;.</source>
        <translation>آنچه شناخته نشده شاید از مرحلهٔ اول نادرست باشد. به آن برچسب بدهید، مانند «آجر 7 اندازه 1 باقی 99 امتیاز 1».</translation>
    </message>
    <message>
        <source>Some columns are right as far as step {0}, and others are not recognised</source>
        <translation>بعضی ستون‌ها تا مرحلهٔ {0} درست‌اند و بقیه شناخته نشدند</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>در حال وارد کردن…</translation>
    </message>
    <message>
        <source>Deepening the analysis…</source>
        <translation>در حال عمیق‌تر کردن تحلیل…</translation>
    </message>
    <message>
        <source>Reading the reference…</source>
        <translation>در حال خواندن مرجع…</translation>
    </message>
    <message>
        <source>Adding to the reference…</source>
        <translation>در حال افزودن به مرجع…</translation>
    </message>
    <message>
        <source>cannot be removed: {0}</source>
        <translation>برداشته نمی‌شود: {0}</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>متن چسبانده‌شده</translation>
    </message>
    <message>
        <source>The deck has no mistake to put on a worksheet.</source>
        <translation>در کارت‌ها اشتباهی نیست که در کاربرگ بیاید.</translation>
    </message>
    <message>
        <source>The worksheet is saved as {0}.</source>
        <translation>کاربرگ با نام ⁦{0}⁩ ذخیره شد.</translation>
    </message>
    <message>
        <source>Positions on the worksheet: {0}. Its key is saved as {1}.</source>
        <translation>کاربرگ {0} چیدمان دارد. پاسخ‌نامه‌اش با نام ⁦{1}⁩ ذخیره شد.</translation>
    </message>
    <message>
        <source>Othello: {0}</source>
        <translation>اتللو: {0}</translation>
    </message>
    <message>
        <source>Sheet {0}, page {1} of {2}</source>
        <translation>برگهٔ {0}، صفحهٔ {1} از {2}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>نام:</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>پاسخ:</translation>
    </message>
    <message>
        <source>Find a move that gives no corner away.</source>
        <translation>حرکتی پیدا کنید که هیچ گوشه‌ای را به حریف ندهد.</translation>
    </message>
    <message>
        <source>Find a move that leaves the opponent as few moves as you can.</source>
        <translation>حرکتی پیدا کنید که کمترین تعداد حرکت را برای حریف بگذارد.</translation>
    </message>
    <message>
        <source>Find a move that keeps your frontier as small as you can.</source>
        <translation>حرکتی پیدا کنید که مرز شما را هرچه کوچک‌تر نگه دارد.</translation>
    </message>
    <message>
        <source>Find a move that allows no wedge, and no attack on an unbalanced edge.</source>
        <translation>حرکتی پیدا کنید که نه اجازهٔ گُوِه بدهد و نه اجازهٔ حمله به لبهٔ نامتوازن.</translation>
    </message>
    <message>
        <source>Find a move that holds a long diagonal, with a disc next to its empty corner.</source>
        <translation>حرکتی پیدا کنید که یک قطر بزرگ را، با مهره‌ای کنار گوشهٔ خالی آن، در اختیار شما بگذارد.</translation>
    </message>
    <message>
        <source>Find a move in a region with an odd number of squares.</source>
        <translation>حرکتی در ناحیه‌ای پیدا کنید که تعداد خانه‌هایش فرد است.</translation>
    </message>
    <message>
        <source>Right: {0}.</source>
        <translation>درست است: ⁦{0}⁩.</translation>
    </message>
    <message>
        <source>{0} will do. The computer prefers {1}.</source>
        <translation>حرکت ⁦{0}⁩ قابل قبول است. کامپیوتر ⁦{1}⁩ را ترجیح می‌دهد.</translation>
    </message>
    <message>
        <source>Trap and turn</source>
        <translation>محاصره</translation>
    </message>
    <message>
        <source>Black and White take turns to put down a disc. It must trap a straight line of the other side’s discs between itself and a disc of its own colour. The trapped discs turn over. Rings show where you may play.</source>
        <translation>سیاه و سفید به نوبت یک مهره می‌گذارند. این مهره باید ردیفی راست از مهره‌های حریف را میان خود و یک مهرهٔ خودی محاصره کند. مهره‌های محاصره‌شده برمی‌گردند. حلقه‌ها حرکت‌های مجاز شما هستند.</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>چند ردیف</translation>
    </message>
    <message>
        <source>A disc may trap lines across, up and down, and diagonally, all at once. Every one of them turns. A disc that has just turned traps nothing further.</source>
        <translation>یک مهره می‌تواند هم‌زمان ردیف‌های افقی، عمودی و قطری را محاصره کند. همهٔ آن‌ها برمی‌گردند. مهره‌ای که تازه برگشته دیگر چیزی را برنمی‌گرداند.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>پاس دادن</translation>
    </message>
    <message>
        <source>A side that can trap nothing must pass, and the other side moves again. A side that has a move must make one.</source>
        <translation>هر که نتواند چیزی را محاصره کند پاس می‌دهد و حریف دوباره بازی می‌کند. هر که حرکتی دارد باید بازی کند.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>پایان بازی</translation>
    </message>
    <message>
        <source>The game ends when neither side can move, which is usually when the board is full. The side with more discs wins. Until then, a lead means little.</source>
        <translation>بازی وقتی تمام می‌شود که هیچ‌کدام حرکتی نداشته باشند؛ معمولاً با پر شدن صفحه. آن که مهرهٔ بیشتری دارد می‌برد. تا آن وقت، جلو بودن اهمیت چندانی ندارد.</translation>
    </message>
    <message>
        <source>A disc in a corner can never be turned, and it shelters its neighbours. A disc next to an empty corner is often the step by which the opponent gets there.</source>
        <translation>مهرهٔ گوشه هرگز برنمی‌گردد و پناه همسایه‌هایش است. مهره‌ای که کنار گوشهٔ خالی باشد اغلب پلی است برای رسیدن حریف به آن.</translation>
    </message>
    <message>
        <source>A side that runs short of moves must play bad ones. So do not grab discs: leave the opponent few moves, and keep many.</source>
        <translation>هر که حرکت کم بیاورد ناچار بد بازی می‌کند. پس دنبال مهرهٔ بیشتر نباشید: برای حریف حرکت کم بگذارید و خود زیاد نگه دارید.</translation>
    </message>
    <message>
        <source>A disc with an empty square beside it is on the frontier. Yours give the opponent moves. So turn inner discs, build no wall, and leave the opponent’s walls standing.</source>
        <translation>مهره‌ای که خانهٔ خالی کنارش باشد در مرز است. مرز شما به حریف حرکت می‌دهد. پس مهره‌های درونی را برگردانید، دیوار نسازید و دیوار حریف را سرپا بگذارید.</translation>
    </message>
    <message>
        <source>A disc between two of yours on an edge is a wedge: you cannot turn it, and it may win a corner. Five in a row, with both corners empty, are an unbalanced edge, which invites one.</source>
        <translation>مهره‌ای که روی لبه میان دو مهرهٔ شما بنشیند گُوِه است: برنمی‌گردد و ممکن است به گوشه برسد. پنج مهرهٔ پیاپی با دو گوشهٔ خالی، لبهٔ نامتوازن است و راه گوه را باز می‌کند.</translation>
    </message>
    <message>
        <source>You control a long diagonal when the opponent has no disc on it. You can then play on it next to a corner, and they cannot take that corner across it.</source>
        <translation>قطر بزرگ وقتی در اختیار شماست که حریف هیچ مهره‌ای روی آن نداشته باشد. آن‌گاه می‌توانید روی آن کنار گوشه بازی کنید و حریف از راه قطر به آن گوشه نمی‌رسد.</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into separate regions. The last move in each is worth having. So play first in an odd region, and let the opponent open an even one.</source>
        <translation>در اواخر بازی، خانه‌های خالی به ناحیه‌هایی جدا بخش می‌شوند. حرکت آخر هر ناحیه ارزشمند است. پس در ناحیهٔ فرد اول شما بازی کنید و ناحیهٔ زوج را بگذارید حریف باز کند.</translation>
    </message>
    <message>
        <source>After {0}, you end with {1} discs to {2}.</source>
        <translation>پس از ⁦{0}⁩، بازی را با {1} مهره در برابر {2} تمام می‌کنید.</translation>
    </message>
    <message>
        <source>Right: {0} wins, by {1} discs to {2}.</source>
        <translation>درست است: ⁦{0}⁩ با {1} مهره در برابر {2} می‌برد.</translation>
    </message>
    <message>
        <source>Right: {0} traps {1}, and turns it.</source>
        <translation>درست است: ⁦{0}⁩ مهرهٔ ⁦{1}⁩ را محاصره می‌کند و برمی‌گرداند.</translation>
    </message>
    <message>
        <source>{0} is legal, but it does not trap {1}.</source>
        <translation>حرکت ⁦{0}⁩ مجاز است، اما ⁦{1}⁩ را محاصره نمی‌کند.</translation>
    </message>
    <message>
        <source>Turn the marked disc, on {0}.</source>
        <translation>مهرهٔ نشان‌دار خانهٔ ⁦{0}⁩ را برگردانید.</translation>
    </message>
    <message>
        <source>Right: {0} turns {1} lines.</source>
        <translation>درست است: ⁦{0}⁩ مهره‌های {1} ردیف را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>Lines that {0} turns: only {1}.</source>
        <translation>حرکت ⁦{0}⁩ تنها {1} ردیف را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>Find the move that turns {0} lines at once.</source>
        <translation>حرکتی را پیدا کنید که {0} ردیف را با هم برمی‌گرداند.</translation>
    </message>
    <message>
        <source>{0} ends the game.</source>
        <translation>حرکت ⁦{0}⁩ بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>Right: after {0} the opponent must pass.</source>
        <translation>درست است: پس از ⁦{0}⁩ حریف باید پاس بدهد.</translation>
    </message>
    <message>
        <source>After {0}, the opponent can still play {1}.</source>
        <translation>پس از ⁦{0}⁩، حریف هنوز می‌تواند ⁦{1}⁩ را بازی کند.</translation>
    </message>
    <message>
        <source>Find the move that leaves the opponent no move.</source>
        <translation>حرکتی را پیدا کنید که برای حریف هیچ حرکتی نمی‌گذارد.</translation>
    </message>
    <message>
        <source>Two squares are left. Play the one that wins.</source>
        <translation>دو خانه مانده است. آن را که می‌برد بازی کنید.</translation>
    </message>
    <message>
        <source>{0} was a mistake. Find a better move.</source>
        <translation>حرکت ⁦{0}⁩ اشتباه بود. حرکت بهتری پیدا کنید.</translation>
    </message>
    <message>
        <source>Exactly one move wins. Find it.</source>
        <translation>تنها یک حرکت می‌برد. آن را پیدا کنید.</translation>
    </message>
    <message>
        <source>It wins by {0} discs. No other move wins.</source>
        <translation>با اختلاف {0} مهره می‌برد. هیچ حرکت دیگری نمی‌برد.</translation>
    </message>
    <message>
        <source>The tempting move: {0}</source>
        <translation>حرکت وسوسه‌انگیز: {0}</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Autosave</name>
    <message>
        <source>The stored game was not opened. It is under File → Replaced games.</source>
        <translation>بازی قبلی باز نشد. این بازی در منوی «فایل»، بخش «بازی‌های جایگزین‌شده» است.</translation>
    </message>
    <message>
        <source>the folder cannot be written, or the disk is full</source>
        <translation>نمی‌توان در پوشه نوشت، یا دیسک پر است</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::CheckEngine</name>
    <message>
        <source>The pack is written. Cases: %1.</source>
        <translation>بسته با %1 تست نوشته شد.</translation>
    </message>
    <message>
        <source>Choose a program to check.</source>
        <translation>برنامه‌ای برای داوری انتخاب کنید.</translation>
    </message>
    <message>
        <source>Each student’s feedback is in %1</source>
        <translation>بازخورد هر دانش‌آموز در ⁦%1⁩ است</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ChessEngine</name>
    <message>
        <source>The board is busy. Wait, or press Cancel.</source>
        <translation>کار قبلی هنوز تمام نشده است. صبر کنید یا «لغو» را بزنید.</translation>
    </message>
    <message>
        <source>There is no pawn to clear there.</source>
        <translation>آن‌جا سربازی برای پاک کردن نیست.</translation>
    </message>
    <message>
        <source>There is no empty square there.</source>
        <translation>آن‌جا خانهٔ خالی نیست.</translation>
    </message>
    <message>
        <source>That would pass the limit of %1 pawns on the board.</source>
        <translation>با این کار، تعداد سربازهای صفحه از حد مجاز (%1) بیشتر می‌شود.</translation>
    </message>
    <message>
        <source>%1 is written. Run it beside a solution.py.</source>
        <translation>فایل ⁨%1⁩ نوشته شد. آن را کنار ⁦solution.py⁩ اجرا کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ChessState</name>
    <message>
        <source>invalid query: %1</source>
        <translation>invalid query: ⁨%1⁩</translation>
    </message>
    <message>
        <source>(%1, %2) to (%3, %4)</source>
        <translation>‏⁨از ⁦(%1, %2)⁩ تا ⁦(%3, %4)⁩⁩</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>دستور</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>%1 is too long for the window to open again. The command line runs it.</source>
        <translation>فایل ⁨%1⁩ آن‌قدر طولانی است که دوباره در پنجره باز نمی‌شود. آن را در خط فرمان اجرا کنید.</translation>
    </message>
    <message>
        <source>White pawns added: %1</source>
        <translation>افزودن %1 سرباز سفید</translation>
    </message>
    <message>
        <source>Black pawns added: %1</source>
        <translation>افزودن %1 سرباز سیاه</translation>
    </message>
    <message>
        <source>Pawns scattered: %1</source>
        <translation>پخش کردن %1 سرباز</translation>
    </message>
    <message>
        <source>Pawns cleared: %1</source>
        <translation>پاک کردن %1 سرباز</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ClassMarker</name>
    <message>
        <source>There is nothing new to judge.</source>
        <translation>چیز تازه‌ای برای داوری نیست.</translation>
    </message>
    <message>
        <source>Attempts that have joined the run: %1.</source>
        <translation>تلاش‌هایی که به اجرا افزوده شد: %1.</translation>
    </message>
    <message>
        <source>The run holds no file of this student’s.</source>
        <translation>این اجرا فایلی از این دانش‌آموز ندارد.</translation>
    </message>
    <message>
        <source>Attempts that were judged again: %1.</source>
        <translation>تلاش‌هایی که دوباره داوری شد: %1.</translation>
    </message>
    <message>
        <source>This run does not know its folder. Choose that as the program first.</source>
        <translation>پوشهٔ این اجرا معلوم نیست. اول آن را به‌عنوان برنامه انتخاب کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Debugger</name>
    <message>
        <source>Your input</source>
        <translation>ورودی شما</translation>
    </message>
    <message>
        <source>Choose a program to check.</source>
        <translation>برنامه‌ای برای داوری انتخاب کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Document</name>
    <message>
        <source>The stored game is still on its way to the board.</source>
        <translation>بازی قبلی هنوز در حال باز شدن است.</translation>
    </message>
    <message>
        <source>The earlier game is back, in place of an unsaved one.</source>
        <translation>بازی قبلی بازگردانده شد و جای یک بازی ذخیره‌نشده را گرفت.</translation>
    </message>
    <message>
        <source>The game that was on the board was not saved.</source>
        <translation>بازی‌ای که روی صفحه بود ذخیره نشده بود.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>با نام ⁨%1⁩ ذخیره شد.</translation>
    </message>
    <message>
        <source>The game is larger than the clipboard’s limit of %1 MB. Save it instead.</source>
        <translation>حجم بازی بیش از حد مجاز کلیپ‌بورد (%1 مگابایت) است. به جای کپی، ذخیره‌اش کنید.</translation>
    </message>
    <message>
        <source>%1 pasted games</source>
        <translation>‏%1 بازیِ پیست‌شده</translation>
    </message>
    <message>
        <source>%1 can be opened once its last changes have been written.</source>
        <translation>فایل ⁨%1⁩ را وقتی می‌توان باز کرد که آخرین تغییرهایش نوشته شده باشد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::EditMode</name>
    <message>
        <source>The edit has ended the match.</source>
        <translation>با این ویرایش، بازیِ در جریان تمام شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::EndgameExercise</name>
    <message>
        <source>Endgame: %1 empty squares</source>
        <translation>آخر بازی: %1 خانهٔ خالی</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>یکی دیگر</translation>
    </message>
    <message>
        <source>Black to move. One move wins: find it, and play the game out.</source>
        <translation>نوبت سیاه است. فقط یک حرکت می‌برد: آن را پیدا کنید و تا آخر بازی کنید.</translation>
    </message>
    <message>
        <source>White to move. One move wins: find it, and play the game out.</source>
        <translation>نوبت سفید است. فقط یک حرکت می‌برد: آن را پیدا کنید و تا آخر بازی کنید.</translation>
    </message>
    <message>
        <source>%1 wins by %2.</source>
        <translation>حرکت ⁦%1⁩ با اختلاف %2 می‌برد.</translation>
    </message>
    <message>
        <source>%1 only draws. Play on, or retry.</source>
        <translation>حرکت ⁦%1⁩ فقط مساوی می‌کند. ادامه دهید یا دوباره تلاش کنید.</translation>
    </message>
    <message>
        <source>%1 loses by %2. Play on, or retry.</source>
        <translation>حرکت ⁦%1⁩ با اختلاف %2 می‌بازد. ادامه دهید یا دوباره تلاش کنید.</translation>
    </message>
    <message>
        <source>A draw: the win slipped away.</source>
        <translation>مساوی: برد از دست رفت.</translation>
    </message>
    <message>
        <source>You won, %1 to %2, against perfect defence.</source>
        <translation>در برابر دفاع بی‌نقص، %1 به %2 بردید.</translation>
    </message>
    <message>
        <source>You lost, %1 to %2.</source>
        <translation>بازی را %1 به %2 باختید.</translation>
    </message>
    <message>
        <source>Your endgame rating: %1</source>
        <translation>ریتینگ آخر بازی شما: %1</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Engine</name>
    <message>
        <source>Saved as %1.</source>
        <translation>با نام ⁨%1⁩ ذخیره شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Exercise</name>
    <message>
        <source>Look in the quarter of %1.</source>
        <translation>در یک‌چهارمِ سمت گوشهٔ ⁦%1⁩ بگردید.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>پاسخ ⁦%1⁩ است.</translation>
    </message>
    <message>
        <source>The board shows that line. Click on it to come back.</source>
        <translation>صفحه آن ادامه را نشان می‌دهد. برای بازگشت روی صفحه کلیک کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::FileOpener</name>
    <message>
        <source>Several programs are checked as a folder or a zip. Not opened: %1</source>
        <translation>برای داوری چند برنامه، آن‌ها را در یک پوشه یا زیپ بدهید. باز نشد: ⁦%1⁩</translation>
    </message>
    <message>
        <source>A board shows one file at a time. Not opened: %1</source>
        <translation>هر صفحه فقط یک فایل را نشان می‌دهد. باز نشد: ⁨%1⁩</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>در کلیپ‌بورد متنی نیست.</translation>
    </message>
    <message>
        <source>The clipboard&apos;s text is larger than the limit of %1 MB.</source>
        <translation>حجم متن کلیپ‌بورد بیش از حد مجاز (%1 مگابایت) است.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>متن پیست‌شده</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::FileStore</name>
    <message>
        <source>%1 would hold less than the whole game, and is left as it is. Use Save as.</source>
        <translation>کل بازی در فایل ⁨%1⁩ ذخیره نمی‌شود، پس فایل تغییر نکرد. از «ذخیره با نام» استفاده کنید.</translation>
    </message>
    <message>
        <source>%1. The file is left as it is.</source>
        <translation>‏%1. فایل دست‌نخورده می‌ماند.</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere, and is left as it is. Use Save as.</source>
        <translation>فایل ⁨%1⁩ بیرون از این پنجره تغییر کرده است، پس چیزی روی آن نوشته نشد. از «ذخیره با نام» استفاده کنید.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>فایل ⁦%1⁩ ذخیره نشد.</translation>
    </message>
    <message>
        <source>%1. It will be tried again.</source>
        <translation>‏%1. دوباره تلاش می‌شود.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::FlashcardExercise</name>
    <message>
        <source>The sitting is over</source>
        <translation>جلسه تمام شد</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 از %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>رد کردن</translation>
    </message>
    <message>
        <source>Black slipped with %1. Play the move of your repertoire.</source>
        <translation>سیاه به‌اشتباه ⁦%1⁩ را بازی کرد. حرکتی را که در گشایش‌های شماست بازی کنید.</translation>
    </message>
    <message>
        <source>White slipped with %1. Play the move of your repertoire.</source>
        <translation>سفید به‌اشتباه ⁦%1⁩ را بازی کرد. حرکتی را که در گشایش‌های شماست بازی کنید.</translation>
    </message>
    <message>
        <source>Black lost %2 discs with %1. Find a better move.</source>
        <translation>سیاه با ⁦%1⁩ به اندازهٔ %2 مهره زیان کرد. حرکت بهتری پیدا کنید.</translation>
    </message>
    <message>
        <source>White lost %2 discs with %1. Find a better move.</source>
        <translation>سفید با ⁦%1⁩ به اندازهٔ %2 مهره زیان کرد. حرکت بهتری پیدا کنید.</translation>
    </message>
    <message>
        <source>Right at once: %1 of %2</source>
        <translation>درست در بار اول: %1 از %2</translation>
    </message>
    <message>
        <source>Right with a hint: %1</source>
        <translation>درست با راهنمایی: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>نادرست: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>ردشده: %1</translation>
    </message>
    <message>
        <source>Cards still due today: %1</source>
        <translation>کارت‌های ماندهٔ امروز: %1</translation>
    </message>
    <message>
        <source>The next card is due on %1.</source>
        <translation>نوبت کارت بعدی ⁦%1⁩ است.</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try another move.</source>
        <translation>حرکت ⁦%1⁩ در گشایش‌های شما نیست. حرکت دیگری را امتحان کنید.</translation>
    </message>
    <message>
        <source>%1 loses %2 discs. Try another move.</source>
        <translation>حرکت ⁦%1⁩ به اندازهٔ %2 مهره زیان دارد. حرکت دیگری را امتحان کنید.</translation>
    </message>
    <message>
        <source>%1 it is. This card will come back soon.</source>
        <translation>پاسخ همین ⁦%1⁩ است. این کارت به‌زودی برمی‌گردد.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>درست است: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>A deeper search is checking that this was a mistake…</source>
        <translation>در حال بررسی عمیق‌تر، تا معلوم شود این حرکت واقعاً اشتباه بوده است…</translation>
    </message>
    <message>
        <source>No mistake after all, by a deeper search: %1</source>
        <translation>حرکت‌هایی که در بررسی عمیق‌تر اشتباه نبودند: %1</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::FolderSolver</name>
    <message>
        <source>%1: there is no such folder</source>
        <translation>‏⁨%1⁩: چنین پوشه‌ای نیست</translation>
    </message>
    <message>
        <source>%1: this folder holds no files</source>
        <translation>‏⁨%1⁩: در این پوشه فایلی نیست</translation>
    </message>
    <message>
        <source>file,rules,score,optimal,bound,seconds,moves,error</source>
        <translation>فایل,قواعد,امتیاز,بهینه,کران,ثانیه,حرکت‌ها,خطا</translation>
    </message>
    <message>
        <source>%1: its first column names no wall in this folder</source>
        <translation>%1: در ستون اول آن نام هیچ‌یک از دیوارهای این پوشه نیست</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::GameEngine</name>
    <message>
        <source>The %1 moves that followed have been replaced.</source>
        <translation>‏%1 حرکتِ بعدی جایگزین شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::GameImporter</name>
    <message>
        <source>Games imported: %1.</source>
        <translation>بازی‌های واردشده: %1.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <translation>از پیش موجود: %1.</translation>
    </message>
    <message>
        <source>Left out, as other players’: %1.</source>
        <translation>بازی‌های دیگران که کنار گذاشته شد: %1.</translation>
    </message>
    <message>
        <source>An import is under way.</source>
        <translation>وارد کردن دیگری در جریان است.</translation>
    </message>
    <message>
        <source>One import takes at most %1 games.</source>
        <translation>هر بار حداکثر %1 بازی وارد می‌شود.</translation>
    </message>
    <message>
        <source>%1 cannot be moved: %2</source>
        <translation>فایل ⁦%1⁩ جابه‌جا نمی‌شود: %2</translation>
    </message>
    <message>
        <source>Games taken out of My games: %1. They are in %2.</source>
        <translation>از «بازی‌های من» %1 بازی برداشته شد. این بازی‌ها در ⁦%2⁩ هستند.</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>خوانده نشد: %1</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>حافظه کافی نیست.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::LessonExercise</name>
    <message>
        <source>%1 turns more discs, but %2 is better.</source>
        <translation>حرکت ⁦%1⁩ مهرهٔ بیشتری برمی‌گرداند، اما ⁦%2⁩ بهتر است.</translation>
    </message>
    <message>
        <source>The course is over</source>
        <translation>دوره تمام شد</translation>
    </message>
    <message>
        <source>Now play the computer. The mistakes of your games will come back here as puzzles.</source>
        <translation>حالا با کامپیوتر بازی کنید. اشتباه‌های بازی‌هایتان به شکل معما به همین‌جا برمی‌گردند.</translation>
    </message>
    <message>
        <source>Lesson %1: an example</source>
        <translation>درس %1: یک مثال</translation>
    </message>
    <message>
        <source>Lesson %1: task %2 of %3</source>
        <translation>درس %1: تمرین %2 از %3</translation>
    </message>
    <message>
        <source>You are White.</source>
        <translation>شما سفید هستید.</translation>
    </message>
    <message>
        <source>You are Black.</source>
        <translation>شما سیاه هستید.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>امتحان کنید</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>رد کردن</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>درس بعد</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ListReviewer</name>
    <message>
        <source>Type a name in the Player field first.</source>
        <translation>اول نامی در کادر «بازیکن» بنویسید.</translation>
    </message>
    <message>
        <source>None of the listed games is that player’s.</source>
        <translation>هیچ‌یک از بازی‌های فهرست مال این بازیکن نیست.</translation>
    </message>
    <message>
        <source>The deeper reviews are done. Games: %1.</source>
        <translation>بازبینی %1 بازی نهایی شد.</translation>
    </message>
    <message>
        <source>Games with a quick review: %1. A deeper search now checks each review.</source>
        <translation>بازبینی سریع %1 بازی تمام شد. اکنون جست‌وجویی عمیق‌تر آن‌ها را نهایی می‌کند.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::MatchMode</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>نوبت کامپیوتر است.</translation>
    </message>
    <message>
        <source>In a game without aids, a move cannot be taken back. Go to its end to play on.</source>
        <translation>در بازی بدون کمک نمی‌توان حرکت را پس گرفت. برای ادامه به آخرین حرکت بروید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::MatchStarter</name>
    <message>
        <source>No game is listed, so there is no line to start from.</source>
        <translation>هیچ بازی‌ای در فهرست نیست، پس مسیری برای شروع وجود ندارد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Messages</name>
    <message>
        <source>Copied.</source>
        <translation>کپی شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Mode</name>
    <message>
        <source>The game is over.</source>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>خانهٔ ⁦%1⁩ پر است.</translation>
    </message>
    <message>
        <source>%1 is not legal: it encloses no disc.</source>
        <translation>حرکت ⁦%1⁩ مجاز نیست: هیچ مهره‌ای را محاصره نمی‌کند.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::MyGames</name>
    <message>
        <source>In My games, this cannot be read, and is left as it is: %1</source>
        <translation>این فایل در «بازی‌های من» خوانده نمی‌شود و دست‌نخورده می‌ماند: %1</translation>
    </message>
    <message>
        <source>Kept in My games, as %1.</source>
        <translation>در «بازی‌های من» با نام ⁦%1⁩ نگه داشته شد.</translation>
    </message>
    <message>
        <source>The index of your games was damaged, and is made again from your files. The reviews of other games are not.</source>
        <translation>فهرست بازی‌های شما آسیب دیده بود و از روی فایل‌هایتان دوباره ساخته می‌شود. بازبینی بازی‌های دیگر از دست رفته است.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::OpeningDrill</name>
    <message>
        <source>Line %1, slips: %2</source>
        <translation>مسیر %1، اشتباه‌ها: %2</translation>
    </message>
    <message>
        <source>Play your repertoire as Black.</source>
        <translation>گشایش‌های خودتان را با سیاه بازی کنید.</translation>
    </message>
    <message>
        <source>Play your repertoire as White.</source>
        <translation>گشایش‌های خودتان را با سفید بازی کنید.</translation>
    </message>
    <message>
        <source>You have not prepared for this reply. Find a sound move.</source>
        <translation>برای این پاسخ آماده نشده‌اید. حرکت خوبی پیدا کنید.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>مسیر بعدی</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>رد کردن</translation>
    </message>
    <message>
        <source>That is the whole line.</source>
        <translation>مسیر کامل شد.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>درست است: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1 is sound. Add this line, if you want to keep it.</source>
        <translation>حرکت ⁦%1⁩ خوب است. اگر می‌خواهید این مسیر بماند، آن را اضافه کنید.</translation>
    </message>
    <message>
        <source>%1 costs nothing, but is not your line. It joins the deck.</source>
        <translation>حرکت ⁦%1⁩ زیانی ندارد، اما مسیر شما نیست. به کارت‌ها اضافه شد.</translation>
    </message>
    <message>
        <source>%1 costs %2 discs, and joins the deck. Try another move.</source>
        <translation>حرکت ⁦%1⁩ به اندازهٔ %2 مهره زیان دارد و به کارت‌ها اضافه شد. حرکت دیگری را امتحان کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::OthelloAdvisor</name>
    <message>
        <source>The kept analysis: %1</source>
        <translation>تحلیل نگه‌داشته: %1</translation>
    </message>
    <message>
        <source>Positions added to your analysis: %1. It now has %2.</source>
        <translation>به تحلیل شما %1 چیدمان اضافه شد. اکنون %2 چیدمان دارد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::OthelloEngine</name>
    <message>
        <source>The move was deleted, with all that followed it.</source>
        <translation>این حرکت و همهٔ حرکت‌های بعد از آن حذف شد.</translation>
    </message>
    <message>
        <source>There is no mistake to try again.</source>
        <translation>اشتباهی برای تلاش دوباره نیست.</translation>
    </message>
    <message>
        <source>The judge’s input cannot start from a position that was set up.</source>
        <translation>ورودی داور نمی‌تواند از چیدمان دستی شروع شود.</translation>
    </message>
    <message>
        <source>The deck is empty. It fills with your mistakes in My games and in drills.</source>
        <translation>هنوز کارتی ندارید. از اشتباه‌هایتان در «بازی‌های من» و تمرین گشایش، کارت ساخته می‌شود.</translation>
    </message>
    <message>
        <source>Nothing is due. The next card is due on %1.</source>
        <translation>امروز کارتی نمانده است. نوبت کارت بعدی ⁦%1⁩ است.</translation>
    </message>
    <message>
        <source>You are now trying moves on a copy. Your game stays as it was, in My games.</source>
        <translation>اکنون حرکت‌ها را روی یک رونوشت امتحان می‌کنید. بازی شما، همان‌طور که بود، در «بازی‌های من» می‌ماند.</translation>
    </message>
    <message>
        <source>Play the line on the board first, from the usual start.</source>
        <translation>اول مسیر را، از چیدمان اولیه، روی صفحه بازی کنید.</translation>
    </message>
    <message>
        <source>The deck has no mistake from that part of a game.</source>
        <translation>از این بخش بازی کارتی ندارید.</translation>
    </message>
    <message>
        <source>This colour has no lines yet. Add one under Openings.</source>
        <translation>این رنگ هنوز مسیری ندارد. در «گشایش‌ها» یکی اضافه کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::OthelloReviewer</name>
    <message>
        <source>There is no move to review.</source>
        <translation>حرکتی برای بازبینی نیست.</translation>
    </message>
    <message>
        <source>This game has its review already.</source>
        <translation>این بازی قبلاً بازبینی شده است.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::OthelloState</name>
    <message>
        <source>Position set up</source>
        <translation>چیدمان دستی</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>Black %1, White passes</source>
        <translation>سیاه %1، سفید پاس می‌دهد</translation>
    </message>
    <message>
        <source>White %1, Black passes</source>
        <translation>سفید %1، سیاه پاس می‌دهد</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>سیاه %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>سفید %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>توضیح</translation>
    </message>
    <message>
        <source>comment, variations</source>
        <translation>یادداشت، شاخه</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>شاخه</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>%1 is past a limit of what Mohreh opens.</source>
        <translation>فایل ⁦%1⁩ بزرگ‌تر از آن است که «مهره» بتواند باز کند.</translation>
    </message>
    <message>
        <source>%1 holds only the position on the board.</source>
        <translation>فایل ⁦%1⁩ فقط چیدمان روی صفحه را دارد.</translation>
    </message>
    <message>
        <source>%1 holds only the moves of this line. SGF keeps variations and comments too.</source>
        <translation>فایل ⁦%1⁩ فقط حرکت‌های این شاخه را دارد. قالب SGF شاخه‌های دیگر و یادداشت‌ها را هم نگه می‌دارد.</translation>
    </message>
    <message>
        <source>%1. The game is shown up to move %2.</source>
        <translation>‏%1. بازی تا حرکت %2 نشان داده شده است.</translation>
    </message>
    <message>
        <source>Reading was cancelled. Games read: %1.</source>
        <translation>خواندن پس از %1 بازی لغو شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::PracticeStore</name>
    <message>
        <source>Among the practice files, this is left as it is: %1</source>
        <translation>این فایل تمرین دست‌نخورده می‌ماند: %1</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ProgramBeside</name>
    <message>
        <source>Choose a source file in C, C++, Python or Java.</source>
        <translation>فایل کدی به زبان C، ⁦C++⁩، پایتون یا جاوا انتخاب کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ReferenceGames</name>
    <message>
        <source>Games read: %1. The reference now has %2, each counted once.</source>
        <translation>بازی‌های خوانده‌شده: %1. مرجع اکنون، بدون تکراری‌ها، %2 بازی دارد.</translation>
    </message>
    <message>
        <source>There is no game to add.</source>
        <translation>بازی‌ای برای افزودن نیست.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::RepertoireEditor</name>
    <message>
        <source>The line is in your repertoire as Black.</source>
        <translation>این مسیر در گشایش‌های شما با سیاه است.</translation>
    </message>
    <message>
        <source>The line is in your repertoire as White.</source>
        <translation>این مسیر در گشایش‌های شما با سفید است.</translation>
    </message>
    <message>
        <source>Your moves in this line are now your only answers.</source>
        <translation>حرکت‌های شما در این مسیر اکنون تنها پاسخ‌های شما هستند.</translation>
    </message>
    <message>
        <source>The line has left your repertoire.</source>
        <translation>مسیر از گشایش‌های شما برداشته شد.</translation>
    </message>
    <message>
        <source>%1 has left your repertoire, with what followed it.</source>
        <translation>حرکت ⁦%1⁩، با دنباله‌اش، از گشایش‌های شما برداشته شد.</translation>
    </message>
    <message>
        <source>The comment is in your repertoire.</source>
        <translation>یادداشت در گشایش‌های شما ثبت شد.</translation>
    </message>
    <message>
        <source>The repertoire is as it was before its last change.</source>
        <translation>گشایش‌ها به پیش از آخرین تغییر برگشت.</translation>
    </message>
    <message>
        <source>The repertoire has been changed elsewhere since, and is left as it is.</source>
        <translation>گشایش‌ها از آن پس در جای دیگری تغییر کرده و دست‌نخورده ماند.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::ReplacedGames</name>
    <message>
        <source>its opening was cancelled</source>
        <translation>باز کردنش لغو شد</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::WallEngine</name>
    <message>
        <source>Play some moves first; the review weighs each of them.</source>
        <translation>اول چند حرکت بازی کنید تا بازبینی آن‌ها را ارزیابی کند.</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::WallState</name>
    <message>
        <source>Row %1, column %2. Bricks: %3. Points: %4.</source>
        <translation>سطر %1، ستون %2. تعداد آجر: %3. امتیاز: %4.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>سطر</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>ستون</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>آجر</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>امتیاز</translation>
    </message>
</context>
<context>
    <name>mohreh::engines::Workspace</name>
    <message>
        <source>Mohreh is running already, so this window has a workspace of its own. It comes back when as many windows are open.</source>
        <translation>پنجرهٔ دیگری از «مهره» باز است، پس این پنجره فضای کار جداگانه‌ای دارد. هر وقت همین تعداد پنجره باز کنید، این فضای کار هم برمی‌گردد.</translation>
    </message>
    <message>
        <source>Another window was closed with unsaved games. Start Mohreh again, beside this window, to see them.</source>
        <translation>پنجرهٔ دیگری با بازی‌های ذخیره‌نشده بسته شده است. برای دیدن آن‌ها، برنامه را کنار همین پنجره دوباره اجرا کنید.</translation>
    </message>
    <message>
        <source>Stored work could not be opened (%1), and is left as it is in %2</source>
        <translation>کارهای قبلی شما باز نشد (%1) و در ⁦%2⁩ دست‌نخورده ماند.</translation>
    </message>
    <message>
        <source>Stored work could not be opened (%1), and is set aside in %2</source>
        <translation>کارهای قبلی شما باز نشد (%1) و به ⁦%2⁩ منتقل شد.</translation>
    </message>
    <message>
        <source>Your work is not being kept, so save it yourself. %1: %2</source>
        <translation>ذخیرهٔ خودکار کار نمی‌کند؛ کارتان را خودتان ذخیره کنید. ⁦%1⁩: %2</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::AdvicePanel</name>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>در حال جست‌وجو…</translation>
    </message>
    <message>
        <source>Best: %1
Proven</source>
        <translation>بهترین: ⁦%1⁩
اثبات‌شده</translation>
    </message>
    <message>
        <source>Best so far: %1
At most %2</source>
        <translation>بهترین تاکنون: ⁦%1⁩
حداکثر ⁦%2⁩</translation>
    </message>
    <message>
        <source>Valuing: %1 of %2 proven (=)…</source>
        <translation>ارزش‌گذاری: %1 از %2 اثبات شد (=)…</translation>
    </message>
    <message>
        <source>Every value is proven (=).</source>
        <translation>همهٔ ارزش‌ها اثبات شده‌اند (=).</translation>
    </message>
    <message>
        <source>The moves cost %1 in all.</source>
        <translation>زیان حرکت‌ها روی هم %1 است.</translation>
    </message>
    <message>
        <source>The moves cost about %1 in all.</source>
        <translation>زیان حرکت‌ها روی هم حدود %1 است.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::AnalysePanel</name>
    <message>
        <source>After these moves, the problem’s answer is %1: Black’s discs, then White’s.</source>
        <translation>پس از این حرکت‌ها پاسخ مسئله %1 است: اول مهره‌های سیاه، بعد سفید.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::BesidePanel</name>
    <message>
        <source>nothing</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Choose your solution</source>
        <translation>راه‌حل خود را انتخاب کنید</translation>
    </message>
    <message>
        <source>It differs</source>
        <translation>فرق دارد</translation>
    </message>
    <message>
        <source>It agrees again</source>
        <translation>دوباره یکسان است</translation>
    </message>
    <message>
        <source>It agrees</source>
        <translation>یکسان است</translation>
    </message>
    <message>
        <source>Mohreh prints: %1
Your program: %2</source>
        <translation>خروجی مهره: %1
برنامهٔ شما: %2</translation>
    </message>
    <message>
        <source>It has differed earlier</source>
        <translation>پیش‌تر فرق داشته است</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::BestLinePanel</name>
    <message>
        <source>Empty squares: %1</source>
        <translation>خانه‌های خالی: %1</translation>
    </message>
    <message>
        <source>Solved: the outcomes are certain.</source>
        <translation>حل شد: نتیجه‌ها قطعی‌اند.</translation>
    </message>
    <message>
        <source>Solved: the values are exact.</source>
        <translation>حل شد: ارزش‌ها دقیق‌اند.</translation>
    </message>
    <message>
        <source>The others: %1</source>
        <translation>بقیه: %1</translation>
    </message>
    <message>
        <source>From the opening book</source>
        <translation>از کتاب گشایش</translation>
    </message>
    <message>
        <source>Time to solve: %1</source>
        <translation>زمان حل: %1</translation>
    </message>
    <message>
        <source>To the end, %1% certain</source>
        <translation>تا پایان بازی، با اطمینان %1٪</translation>
    </message>
    <message>
        <source>a moment</source>
        <translation>یک لحظه</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>حدود %1 ثانیه</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>حدود %1 دقیقه</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>حدود %1 ساعت</translation>
    </message>
    <message>
        <source>days or more</source>
        <translation>چند روز یا بیشتر</translation>
    </message>
    <message>
        <source>Within %1 discs, 95% certain</source>
        <translation>خطا تا %1 مهره، با اطمینان 95٪</translation>
    </message>
    <message>
        <source>Values on a light ground are the book’s</source>
        <translation>ارزش‌های با زمینهٔ روشن از کتاب‌اند</translation>
    </message>
    <message>
        <source>Moves looked ahead: %1</source>
        <translation>تا عمق %1</translation>
    </message>
    <message>
        <source>From your kept analysis: %1 of %2</source>
        <translation>از تحلیل نگه‌داشتهٔ شما: %1 از %2</translation>
    </message>
    <message>
        <source>Deepening; positions so far: %1</source>
        <translation>در حال عمیق‌تر کردن: %1 چیدمان</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::BoardView</name>
    <message>
        <source>Press Enter, and then the arrow keys, to choose a square.</source>
        <translation>برای انتخاب خانه، Enter و سپس کلیدهای جهت را بزنید.</translation>
    </message>
    <message>
        <source>Enter brings up a cursor</source>
        <translation>برای نمایش مکان‌نما Enter بزنید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::CheckPage</name>
    <message>
        <source>Choose a program, or a zip of submissions</source>
        <translation>انتخاب برنامه، یا زیپ ارسال‌ها</translation>
    </message>
    <message>
        <source>Choose a folder of submissions</source>
        <translation>انتخاب پوشهٔ ارسال‌ها</translation>
    </message>
    <message>
        <source>Choose a test pack</source>
        <translation>انتخاب بستهٔ تست</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>ساخت بسته</translation>
    </message>
    <message>
        <source>Choose an empty folder for the pack</source>
        <translation>انتخاب پوشه‌ای خالی برای بسته</translation>
    </message>
    <message>
        <source>The largest sum of a run of numbers</source>
        <translation>بیشترین مجموع زیرآرایهٔ متوالی</translation>
    </message>
    <message>
        <source>It could not be checked</source>
        <translation>داوری ممکن نشد</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>در حال داوری…</translation>
    </message>
    <message>
        <source>Nothing has been checked yet</source>
        <translation>هنوز چیزی داوری نشده است</translation>
    </message>
    <message>
        <source>Choose a program…</source>
        <translation>انتخاب برنامه…</translation>
    </message>
    <message>
        <source>Choose a folder of submissions…</source>
        <translation>انتخاب پوشهٔ ارسال‌ها…</translation>
    </message>
    <message>
        <source>The problem’s own</source>
        <translation>طبق خود مسئله</translation>
    </message>
    <message>
        <source>The problem’s own (%1)</source>
        <translation>طبق خود مسئله (%1)</translation>
    </message>
    <message>
        <source>Your variant, part A</source>
        <translation>نسخهٔ شما، بخش الف</translation>
    </message>
    <message>
        <source>Your variant, part B</source>
        <translation>نسخهٔ شما، بخش ب</translation>
    </message>
    <message>
        <source>Your variant, part C</source>
        <translation>نسخهٔ شما، بخش ج</translation>
    </message>
    <message>
        <source>The verdict will be here, with each fault on a small case and on the board.</source>
        <translation>نتیجه اینجا می‌آید، و هر ایراد با یک تست کوچک و روی صفحه نشان داده می‌شود.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ChessBoard</name>
    <message>
        <source>%1, empty</source>
        <translation>‏%1، خالی</translation>
    </message>
    <message>
        <source>%1, white pawn</source>
        <translation>‏%1، سرباز سفید</translation>
    </message>
    <message>
        <source>%1, black pawn</source>
        <translation>‏%1، سرباز سیاه</translation>
    </message>
    <message>
        <source>%1, white king</source>
        <translation>‏%1، شاه سفید</translation>
    </message>
    <message>
        <source>%1, black king</source>
        <translation>‏%1، شاه سیاه</translation>
    </message>
    <message>
        <source>%1, picked up</source>
        <translation>‏%1، انتخاب‌شده</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ChessPage</name>
    <message>
        <source>Export as a Python test</source>
        <translation>ذخیره به شکل تست پایتون</translation>
    </message>
    <message>
        <source>White is mated</source>
        <translation>سفید مات است</translation>
    </message>
    <message>
        <source>White is not mated</source>
        <translation>سفید مات نیست</translation>
    </message>
    <message>
        <source>Black is mated</source>
        <translation>سیاه مات است</translation>
    </message>
    <message>
        <source>Black is not mated</source>
        <translation>سیاه مات نیست</translation>
    </message>
    <message>
        <source>Both kings are mated</source>
        <translation>هر دو شاه مات‌اند</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>هنوز برنده‌ای نیست</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>برد سیاه</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>برد سفید</translation>
    </message>
    <message>
        <source>Pawns: %1</source>
        <translation>سربازها: %1</translation>
    </message>
    <message>
        <source>Chess script (*.chess)</source>
        <translation>اسکریپت شطرنج (*.chess)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>متن (*.txt)</translation>
    </message>
    <message>
        <source>Drag over the board</source>
        <translation>روی صفحه مستطیلی بکشید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ClassPanel</name>
    <message>
        <source>The mistakes that several students share will be counted here.</source>
        <translation>اشتباه‌های مشترک دانش‌آموزان اینجا شمرده می‌شوند.</translation>
    </message>
    <message>
        <source>Earlier marks</source>
        <translation>نمره‌های پیشین</translation>
    </message>
    <message>
        <source>This run was interrupted. To finish it, add what is unjudged.</source>
        <translation>این اجرا نیمه‌کاره ماند. برای تمام کردنش، آنچه را داوری نشده بیفزایید.</translation>
    </message>
    <message>
        <source>Taken for no student’s work: %1</source>
        <translation>کار هیچ دانش‌آموزی به حساب نیامد: %1</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>زمان داوری</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>کلاس</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>رایج‌ترین اشتباه‌ها</translation>
    </message>
    <message>
        <source>Each student will have a row here, with the mark and the attempts.</source>
        <translation>هر دانش‌آموز این‌جا یک سطر خواهد داشت، با نمره و تلاش‌هایش.</translation>
    </message>
    <message>
        <source>Every run is kept here.</source>
        <translation>هر اجرا این‌جا نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>حذف اجرا</translation>
    </message>
    <message>
        <source>Delete the marks and the kept files of %1? This cannot be undone.</source>
        <translation>نمره‌ها و فایل‌های نگه‌داشتهٔ «%1» حذف شود؟ این کار برگشت ندارد.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Export the sheet</source>
        <translation>خروجی جدول نمره‌ها</translation>
    </message>
    <message>
        <source>Choose the students’ folder or zip</source>
        <translation>پوشه یا زیپ دانش‌آموزان را انتخاب کنید</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>‏%1 – %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Students: %1. Full marks: %2.</source>
        <translation>دانش‌آموزان: %1. نمرهٔ کامل: %2.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>تعداد</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ComparisonView</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>پیش از آن</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>خروجی درست</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>خروجی برنامه</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::DealPanel</name>
    <message>
        <source>%1 colours</source>
        <translation>‏%1 رنگ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قواعد</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>معمای %1</translation>
    </message>
    <message>
        <source>Puzzle %1 ✓ with hints</source>
        <translation>معمای %1 ✓ با راهنمایی</translation>
    </message>
    <message>
        <source>Puzzle %1 ✓</source>
        <translation>معمای %1 ✓</translation>
    </message>
    <message>
        <source>Puzzles: %1 of %2 solved</source>
        <translation>معماها: %1 از %2 حل شده</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>قواعد %1</translation>
    </message>
    <message>
        <source>%1, %2 rules</source>
        <translation>‏%1، با قواعد %2</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::DetailsDialog</name>
    <message>
        <source>As on the board</source>
        <translation>مطابق صفحه</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>برد سیاه</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>برد سفید</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>سفید تسلیم شد</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>سیاه تسلیم شد</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>برد سیاه با پایان وقت</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>برد سفید با پایان وقت</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::DiagramDialog</name>
    <message>
        <source>Save the diagram</source>
        <translation>ذخیرهٔ دیاگرام</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>تصویر PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>تصویر برداری SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::DiagramView</name>
    <message>
        <source>row %1, column %2</source>
        <translation>سطر %1، ستون %2</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>رنگ %1</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>شاه سفید</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>شاه سیاه</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>سرباز سفید</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>سرباز سیاه</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>‏%1، %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>خالی</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>‏%1، علامت‌خورده</translation>
    </message>
    <message>
        <source>black disc</source>
        <translation>مهرهٔ سیاه</translation>
    </message>
    <message>
        <source>white disc</source>
        <translation>مهرهٔ سفید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::EncodingMenu</name>
    <message>
        <source>Persian and Arabic</source>
        <translation>فارسی و عربی</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>اروپای غربی</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>اروپای مرکزی</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>سیریلیک</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>یونانی</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>ترکی</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>عبری</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>بالتیک</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>تایلندی</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>ژاپنی</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>چینی ساده</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>چینی سنتی</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>کره‌ای</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>‏%1 (%2): %3</translation>
    </message>
    <message>
        <source>As it was read</source>
        <translation>همان‌طور که خوانده شد</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::EndCard</name>
    <message>
        <source>The solver tries this wall…</source>
        <translation>کامپیوتر در حال حل این دیوار است…</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>معمای بعد</translation>
    </message>
    <message>
        <source>Puzzle %1 is solved!</source>
        <translation>معمای %1 حل شد!</translation>
    </message>
    <message>
        <source>The wall is cleared!</source>
        <translation>دیوار خالی شد!</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>حرکتی نمانده است.</translation>
    </message>
    <message>
        <source>You scored %1</source>
        <translation>امتیاز شما: %1</translation>
    </message>
    <message>
        <source>%1, the best possible</source>
        <translation>‏%1، بیشترین امتیاز ممکن</translation>
    </message>
    <message>
        <source>%1; the solver found no more</source>
        <translation>‏%1؛ کامپیوتر هم به بیشتر از این نرسید</translation>
    </message>
    <message>
        <source>%1 of a possible %2</source>
        <translation>‏%1 از حداکثر %2</translation>
    </message>
    <message>
        <source>%1; the solver found %2</source>
        <translation>‏%1؛ کامپیوتر به %2 رسید</translation>
    </message>
    <message>
        <source>No. %1 in your records, with hints.</source>
        <translation>رتبهٔ %1 در رکوردهای شما، با راهنمایی.</translation>
    </message>
    <message>
        <source>No. %1 in your records.</source>
        <translation>رتبهٔ %1 در رکوردهای شما.</translation>
    </message>
    <message>
        <source>Puzzle %1 is not solved yet.</source>
        <translation>معمای %1 هنوز حل نشده است.</translation>
    </message>
    <message>
        <source>New wall</source>
        <translation>دیوار جدید</translation>
    </message>
    <message>
        <source>Move %1 lost the most points: %2.</source>
        <translation>بیشترین زیان در حرکت %1 بود: %2 امتیاز.</translation>
    </message>
    <message>
        <source>Move %1 lost the most points: about %2.</source>
        <translation>بیشترین زیان در حرکت %1 بود: حدود %2 امتیاز.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ExercisePanel</name>
    <message>
        <source>What was wrong with %1</source>
        <translation>ایراد ⁦%1⁩ چه بود</translation>
    </message>
    <message>
        <source>Refutation</source>
        <translation>پاسخ حریف</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ExplorerView</name>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>برد</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>مهره</translation>
    </message>
    <message>
        <source>The mover’s mean final lead</source>
        <translation>میانگین اختلاف مهره در پایان، برای بازیکنی که نوبتش است</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏%1٪</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>‏%1 برد، %2 مساوی، %3 باخت</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>کتاب</translation>
    </message>
    <message>
        <source>The book’s value for the mover</source>
        <translation>ارزش حرکت در کتاب، برای طرفی که حرکت می‌کند</translation>
    </message>
    <message>
        <source>Neither the book nor the listed games go on from this position.</source>
        <translation>نه کتاب و نه بازی‌های فهرست از این چیدمان ادامه‌ای ندارند.</translation>
    </message>
    <message>
        <source>The mover’s wins, with half for each draw; the bar has wins, draws and losses</source>
        <translation>بردهای طرفی که نوبتش است، با نیم امتیاز برای هر مساوی؛ نوار، برد و مساوی و باخت را نشان می‌دهد</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>من</translation>
    </message>
    <message>
        <source>How many of My games have this move</source>
        <translation>شمار «بازی‌های من» که این حرکت را دارند</translation>
    </message>
    <message>
        <source>In your repertoire as Black</source>
        <translation>در گشایش‌های شما با سیاه</translation>
    </message>
    <message>
        <source>In your repertoire as White</source>
        <translation>در گشایش‌های شما با سفید</translation>
    </message>
    <message>
        <source>In your repertoire with both colours</source>
        <translation>در گشایش‌های شما با هر دو رنگ</translation>
    </message>
    <message>
        <source>Of %1 reference games</source>
        <translation>از %1 بازی مرجع</translation>
    </message>
    <message>
        <source>Of %1 listed games</source>
        <translation>از %1 بازیِ فهرست</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>فیلترشده</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::FileCommands</name>
    <message>
        <source>Save the game</source>
        <translation>ذخیرهٔ بازی</translation>
    </message>
    <message>
        <source>The shortest game, with comments</source>
        <translation>کوتاه‌ترین بازی، با یادداشت</translation>
    </message>
    <message>
        <source>An ending to solve</source>
        <translation>یک آخر بازی برای حل</translation>
    </message>
    <message>
        <source>A list of games, with the explorer</source>
        <translation>فهرستی از بازی‌ها، با کاوشگر</translation>
    </message>
    <message>
        <source>Mates, escapes and refusals</source>
        <translation>مات، فرار از مات و دستورهای ردشده</translation>
    </message>
    <message>
        <source>Pawns at the ends of the board</source>
        <translation>سربازهایی در دو سر صفحه</translation>
    </message>
    <message>
        <source>A small wall where greed loses</source>
        <translation>دیوار کوچکی که روش حریصانه در آن جواب نمی‌دهد</translation>
    </message>
    <message>
        <source>A picture, typed in letters</source>
        <translation>تصویری که با حروف نوشته شده</translation>
    </message>
    <message>
        <source>A SameGame board of the usual size</source>
        <translation>صفحهٔ SameGame در اندازهٔ استاندارد</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>‏%1، %2</translation>
    </message>
    <message>
        <source>%1, moves: %2</source>
        <translation>‏%1، حرکت‌ها: %2</translation>
    </message>
    <message>
        <source>Open a game, script, wall or program</source>
        <translation>باز کردن بازی، اسکریپت، دیوار یا برنامه</translation>
    </message>
    <message>
        <source>A problem of one&apos;s own, to check</source>
        <translation>یک مسئلهٔ دلخواه، برای داوری</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>همهٔ %1 بازی…</translation>
    </message>
    <message>
        <source>The problem’s sample</source>
        <translation>نمونهٔ مسئله</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::FolderPanel</name>
    <message>
        <source>Not run</source>
        <translation>اجرا نشده</translation>
    </message>
    <message>
        <source>A folder of walls</source>
        <translation>پوشهٔ دیوارها</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>در انتظار</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>لغو شد</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>اثبات‌نشده</translation>
    </message>
    <message>
        <source>Proven best</source>
        <translation>بهینه، با اثبات</translation>
    </message>
    <message>
        <source>%1 of %2; total %3</source>
        <translation>‏%1 از %2؛ جمع ⁦%3⁩</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>خروجی جدول</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>‏%1؛ %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>در حال جست‌وجو…</translation>
    </message>
    <message>
        <source>Choose a folder and press Run. Each wall’s best score will be listed here.</source>
        <translation>پوشه‌ای انتخاب کنید و «اجرا» را بزنید. بهترین امتیاز هر دیوار اینجا می‌آید.</translation>
    </message>
    <message>
        <source>From an earlier run</source>
        <translation>از اجرای قبلی</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::GameListModel</name>
    <message>
        <source>Draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>‏%1 ⁦+%2⁩</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>مسابقه</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>‏%1، %2</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>گشایش</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Black to move, empty squares: %1</source>
        <translation>نوبت سیاه، خانه‌های خالی: %1</translation>
    </message>
    <message>
        <source>White to move, empty squares: %1</source>
        <translation>نوبت سفید، خانه‌های خالی: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>چیدمان</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::GameSources</name>
    <message>
        <source>Open a folder of games</source>
        <translation>باز کردن پوشهٔ بازی‌ها</translation>
    </message>
    <message>
        <source>Add to the reference</source>
        <translation>افزودن به مرجع</translation>
    </message>
    <message>
        <source>%1 (games: %2)</source>
        <translation>‏⁦%1⁩ (%2 بازی)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>Remove the games of %1 from the reference? The file that they came from stays.</source>
        <translation>بازی‌های ⁦%1⁩ از مرجع برداشته شوند؟ فایلی که از آن آمده‌اند می‌ماند.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Undo the last import (games: %1)</source>
        <translation>پس گرفتن آخرین ورود (%1 بازی)</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>بازی‌های دیگر</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::GamesPanel</name>
    <message>
        <source>Sort by: %1</source>
        <translation>مرتب‌سازی بر اساس %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>بازی‌ها: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 از %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>کنار گذاشته شد (%1): %2</translation>
    </message>
    <message>
        <source>Reading games…</source>
        <translation>در حال خواندن بازی‌ها…</translation>
    </message>
    <message>
        <source>Not filtered or sorted</source>
        <translation>بدون فیلتر و مرتب‌سازی</translation>
    </message>
    <message>
        <source>My games: %1</source>
        <translation>بازی‌های من: %1</translation>
    </message>
    <message>
        <source>Positions: %1</source>
        <translation>چیدمان‌ها: %1</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>هیچ بازی‌ای با این فیلترها پیدا نشد.</translation>
    </message>
    <message>
        <source>Selected: %1 of %2</source>
        <translation>‏%1 بازی از %2 انتخاب شده است</translation>
    </message>
    <message>
        <source>Reference games: %1</source>
        <translation>بازی‌های مرجع: %1</translation>
    </message>
    <message>
        <source>Add WTHOR or other collections here once. They stay, and the Explorer and your repertoire’s gaps count them.</source>
        <translation>مجموعهٔ ⁦WTHOR⁩ یا هر مجموعهٔ دیگری را یک بار اینجا اضافه کنید. این بازی‌ها می‌مانند و در کاوشگر و جاهای خالیِ گشایش‌هایتان شمرده می‌شوند.</translation>
    </message>
    <message>
        <source>Each game that you finish here goes to My games by itself. Import those that you have played elsewhere, or enter a score sheet.</source>
        <translation>هر بازی‌ای که اینجا تمام کنید خودبه‌خود به «بازی‌های من» می‌رود. بازی‌هایی را که جای دیگر کرده‌اید از فایل یا از روی برگهٔ بازی وارد کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::HomePage</name>
    <message>
        <source>Othello</source>
        <translation>اتللو</translation>
    </message>
    <message>
        <source>Enclose discs to flip them. The problem: count the discs after a list of moves.</source>
        <translation>مهره‌های حریف را محاصره کنید تا برگردند. مسئله: شمردن مهره‌ها پس از چند حرکت.</translation>
    </message>
    <message>
        <source>See the answers to a sample</source>
        <translation>دیدن پاسخ یک نمونه</translation>
    </message>
    <message>
        <source>Infinite chess</source>
        <translation>شطرنج بی‌نهایت</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>دیوار</translation>
    </message>
    <message>
        <source>Take out bricks of one colour. The problem: follow a robot, and find the best score.</source>
        <translation>آجرهای هم‌رنگ را بردارید. مسئله: دنبال کردن یک ربات و یافتن بهترین امتیاز.</translation>
    </message>
    <message>
        <source>See the three answers</source>
        <translation>دیدن هر سه پاسخ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Read the problem</source>
        <translation>خواندن صورت مسئله</translation>
    </message>
    <message>
        <source>Check my solution</source>
        <translation>داوری راه‌حل من</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>نمره دادن به یک کلاس</translation>
    </message>
    <message>
        <source>Open a game, a wall or a program…</source>
        <translation>باز کردن بازی، دیوار یا برنامه…</translation>
    </message>
    <message>
        <source>Check a problem of your own</source>
        <translation>داوری مسئلهٔ خودتان</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>خواندن کتابچهٔ راهنما</translation>
    </message>
    <message>
        <source>Go on with Othello, after move %1</source>
        <translation>ادامهٔ اتللو، پس از حرکت %1</translation>
    </message>
    <message>
        <source>Practise your mistakes: %1 due</source>
        <translation>تمرین اشتباه‌ها: نوبت %1 کارت رسیده است</translation>
    </message>
    <message>
        <source>Go on with the wall, at a score of %1</source>
        <translation>ادامهٔ دیوار، با امتیاز %1</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>بازی کنید</translation>
    </message>
    <message>
        <source>Kings and pawns on an endless board. The problem: move them, and spot a mate.</source>
        <translation>شاه‌ها و سربازها روی صفحه‌ای بی‌انتها. مسئله: حرکت دادن آن‌ها و تشخیص مات.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ImportDialog</name>
    <message>
        <source>Reading games…</source>
        <translation>در حال خواندن بازی‌ها…</translation>
    </message>
    <message>
        <source>Import my games</source>
        <translation>وارد کردن بازی‌های من</translation>
    </message>
    <message>
        <source>No file is chosen.</source>
        <translation>فایلی انتخاب نشده است.</translation>
    </message>
    <message>
        <source>Games to import: %1.</source>
        <translation>بازی‌هایی که وارد می‌شوند: %1.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <translation>از پیش موجود: %1.</translation>
    </message>
    <message>
        <source>Left out, since neither player has your name: %1.</source>
        <translation>کنار گذاشته می‌شوند، چون نام شما در آن‌ها نیست: %1.</translation>
    </message>
    <message>
        <source>Left out, since they have no move: %1.</source>
        <translation>کنار گذاشته می‌شوند، چون حرکتی ندارند: %1.</translation>
    </message>
    <message>
        <source>Each game is reviewed in the background, and only your own mistakes join the deck.</source>
        <translation>هر بازی در پس‌زمینه بازبینی می‌شود و فقط اشتباه‌های خودتان کارت می‌شوند.</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>من %1 هستم</translation>
    </message>
    <message>
        <source>Give your name above, so that your games and your side can be found.</source>
        <translation>نامتان را در بالا بدهید تا بازی‌ها و رنگ شما پیدا شود.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::JobBar</name>
    <message>
        <source>%1 s</source>
        <translation>‏%1 ثانیه</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>‏%1 میلی‌ثانیه</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>در %1 تمام شد</translation>
    </message>
    <message>
        <source>Cancelled, %1</source>
        <translation>پس از %1 لغو شد</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>ناموفق</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::LineView</name>
    <message>
        <source>pass</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>همهٔ ادامه</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::LossTable</name>
    <message>
        <source>Discs lost</source>
        <translation>زیان (مهره)</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::MainWindow</name>
    <message>
        <source>Mohreh[*]</source>
        <translation>مهره[*]</translation>
    </message>
    <message>
        <source>%1[*] – Mohreh</source>
        <translation>⁨%1[*]⁩ – مهره</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>There are unsaved games, and they cannot be kept for the next start.</source>
        <translation>بازی‌های ذخیره‌نشده‌ای دارید که نمی‌توان برای اجرای بعد نگه داشت.</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>خروج بدون ذخیره</translation>
    </message>
    <message>
        <source>About Mohreh</source>
        <translation>دربارهٔ مهره</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Mohreh %1&lt;/h3&gt;&lt;p&gt;Play, analyse and solve three games that began as contest problems: Othello, infinite chess and the wall.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;مهره %1&lt;/h3&gt;&lt;p&gt;بازی، تحلیل و حل سه بازی که از مسئله‌های مسابقه آمده‌اند: اتللو، شطرنج بی‌نهایت و دیوار.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>پاسخ‌ها</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>داوری</translation>
    </message>
    <message>
        <source>An export is not finished.</source>
        <translation>ساخت یکی از خروجی‌ها هنوز تمام نشده است.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>خانه</translation>
    </message>
    <message>
        <source>The last changes could not be saved to: %1</source>
        <translation>آخرین تغییرها در این فایل‌ها ذخیره نشد: %1</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::MethodPanel</name>
    <message>
        <source>status %1</source>
        <translation>وضعیت %1</translation>
    </message>
    <message>
        <source>How it is solved</source>
        <translation>روش حل</translation>
    </message>
    <message>
        <source>&lt;b&gt;Method.&lt;/b&gt; Keep the bricks in one list, column by column. Step s deletes the brick at place rand(s, t), where t bricks are left. Every later brick moves one place down, so the status falls by the sum of their colours, and by the deleted brick’s own share.</source>
        <translation>&lt;b&gt;روش.&lt;/b&gt; آجرها را ستون‌به‌ستون در یک آرایه بگذارید. اگر t آجر مانده باشد، در مرحلهٔ s آجر شمارهٔ ⁦rand(s, t)⁩ حذف می‌شود. شمارهٔ هر آجر بعدی یکی کم می‌شود، پس مجموع رنگ‌های آن‌ها و سهم خود آجر حذف‌شده از وضعیت کم می‌شود.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Cost.&lt;/b&gt; With a plain list, about n⁴ operations: 6 million for n = 50. Sums kept in a tree bring it to n² log n.</source>
        <translation>&lt;b&gt;پیچیدگی.&lt;/b&gt; با آرایهٔ ساده حدود ⁦n⁴⁩ عمل، یعنی 6 میلیون برای ⁦n = 50⁩. با نگه داشتن مجموع‌ها در درخت به ⁦n² log n⁩ می‌رسد.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Trap.&lt;/b&gt; The first state counts too. Steps count from 1, but bricks from 0, and row 0 is at the bottom.</source>
        <translation>&lt;b&gt;اشتباه رایج.&lt;/b&gt; حالت اول هم حساب می‌شود. مرحله‌ها از 1 شماره می‌خورند ولی آجرها از 0، و سطر 0 پایین است.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Example.&lt;/b&gt; With n = 3 and 5 colours, step s takes the brick numbered rand(9 + s, t), with all that connect to it. The whole game scores %1.</source>
        <translation>&lt;b&gt;مثال.&lt;/b&gt; برای ⁦n = 3⁩ و 5 رنگ، در مرحلهٔ s آجر شمارهٔ ⁦rand(9 + s, t)⁩ با مؤلفه‌اش برداشته می‌شود. امتیاز کل بازی %1 است.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Method.&lt;/b&gt; Keep each column as a list. Find the chosen brick by counting through the columns, and its component by a flood fill. Delete those bricks, and then the columns that are empty.</source>
        <translation>&lt;b&gt;روش.&lt;/b&gt; هر ستون را در یک آرایه نگه دارید. آجر را با شمردن ستون‌به‌ستون پیدا کنید و مؤلفه‌اش را با پیمایش گراف. آن آجرها و سپس ستون‌های خالی را حذف کنید.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Cost.&lt;/b&gt; At most n² steps, each of at most n² operations.</source>
        <translation>&lt;b&gt;پیچیدگی.&lt;/b&gt; حداکثر ⁦n²⁩ مرحله، هر یک با حداکثر ⁦n²⁩ عمل.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Example.&lt;/b&gt; Taking the middle column first joins the two others, and scores %1. Always taking the largest component scores %2.</source>
        <translation>&lt;b&gt;مثال.&lt;/b&gt; اگر اول ستون وسط را برداریم، دو ستون دیگر به هم می‌رسند و امتیاز %1 می‌شود. اگر همیشه بزرگ‌ترین مؤلفه را برداریم، امتیاز %2 است.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Method.&lt;/b&gt; Try every component, solve the wall that is left in the same way, and keep the best. Remember each wall’s result, since many orders of moves lead to the same wall.</source>
        <translation>&lt;b&gt;روش.&lt;/b&gt; همهٔ مؤلفه‌ها را امتحان کنید، دیوار باقی‌مانده را بازگشتی حل کنید و بهترین را نگه دارید. نتیجهٔ هر دیوار را ذخیره کنید، چون ترتیب‌های بسیاری به یک دیوار می‌رسند.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Cost.&lt;/b&gt; It grows exponentially. The contest’s wall is six columns of one colour each, and has only 33 states. A random wall needs bounds that cut off hopeless lines.</source>
        <translation>&lt;b&gt;پیچیدگی.&lt;/b&gt; نمایی است. دیوار مسابقه شش ستون تک‌رنگ است و فقط 33 حالت دارد. برای دیوار تصادفی باید شاخه‌های بی‌فایده را با کران هرس کرد.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Trap.&lt;/b&gt; Greed loses, because x³ rewards waiting. Empty columns must close up, or the large component never forms.</source>
        <translation>&lt;b&gt;اشتباه رایج.&lt;/b&gt; روش حریصانه جواب نمی‌دهد، چون با امتیاز ⁦x³⁩ صبر کردن می‌ارزد. ستون‌های خالی باید حذف شوند، وگرنه مؤلفهٔ بزرگ ساخته نمی‌شود.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Trap.&lt;/b&gt; The sum in rand passes a 32-bit int from x = 4174, and the contest’s wall gets that far. Use 64 bits.</source>
        <translation>&lt;b&gt;اشتباه رایج.&lt;/b&gt; مقدار rand از ⁦x = 4174⁩ به بعد در عدد صحیح 32 بیتی جا نمی‌شود، و دیوار مسابقه به آن‌جا می‌رسد. از عدد 64 بیتی استفاده کنید.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Example.&lt;/b&gt; With n = 3 the colours are 1 to 9, so each step takes one brick. Each brick shows its number × its colour, and the status is the sum of these. The statuses add up to %1.</source>
        <translation>&lt;b&gt;مثال.&lt;/b&gt; برای ⁦n = 3⁩ رنگ‌ها 1 تا 9 هستند، پس در هر مرحله یک آجر برداشته می‌شود. روی هر آجر، شماره‌اش (چپ) ضرب در رنگش (راست) نوشته شده و وضعیت مجموع همین‌هاست. مجموع وضعیت‌ها %1 می‌شود.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ModeRail</name>
    <message>
        <source>Mode</source>
        <translation>حالت</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>زیان</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::MovePairsModel</name>
    <message>
        <source>Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Black’s lead after it: %1</source>
        <translation>برتری سیاه پس از آن: %1</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>White</source>
        <translation>سفید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::MovePairsPanel</name>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::NewGameDialog</name>
    <message>
        <source>Another person</source>
        <translation>یک نفر دیگر</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>سطح %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>شروع معمول</translation>
    </message>
    <message>
        <source>A named opening</source>
        <translation>یک گشایش معروف</translation>
    </message>
    <message>
        <source>XOT-style: eight balanced random moves</source>
        <translation>به سبک XOT: هشت حرکت تصادفی و متعادل</translation>
    </message>
    <message>
        <source>A random line of the open list</source>
        <translation>مسیری تصادفی از فهرست فعلی</translation>
    </message>
    <message>
        <source>A random line of %1</source>
        <translation>مسیری تصادفی از %1</translation>
    </message>
    <message>
        <source>Two people share this board.</source>
        <translation>دو نفر روی همین صفحه بازی می‌کنند.</translation>
    </message>
    <message>
        <source>Grabs discs and edges, as a child does.</source>
        <translation>مثل بچه‌ها دنبال گرفتن مهره و لبه است.</translation>
    </message>
    <message>
        <source>A beginner, who still loves to flip many discs.</source>
        <translation>تازه‌کاری که هنوز برگرداندن مهره‌های زیاد را دوست دارد.</translation>
    </message>
    <message>
        <source>A casual player, torn between discs and good squares.</source>
        <translation>بازیکنی تفریحی که بین مهرهٔ بیشتر و خانهٔ خوب دودل است.</translation>
    </message>
    <message>
        <source>Mostly picks good squares, but looks only one move ahead.</source>
        <translation>معمولاً خانه‌های خوب را انتخاب می‌کند، ولی فقط یک حرکت جلوتر را می‌بیند.</translation>
    </message>
    <message>
        <source>Looks two moves ahead, and counts out the last 6 squares.</source>
        <translation>دو حرکت جلوتر را می‌بیند و 6 خانهٔ آخر را دقیق می‌شمارد.</translation>
    </message>
    <message>
        <source>Is no longer greedy, and counts out the last 8 squares.</source>
        <translation>دیگر حریص نیست و 8 خانهٔ آخر را دقیق می‌شمارد.</translation>
    </message>
    <message>
        <source>Looks three moves ahead, and counts out the last 12 squares.</source>
        <translation>سه حرکت جلوتر را می‌بیند و 12 خانهٔ آخر را دقیق می‌شمارد.</translation>
    </message>
    <message>
        <source>Looks five moves ahead, and counts out the last 14 squares.</source>
        <translation>پنج حرکت جلوتر را می‌بیند و 14 خانهٔ آخر را دقیق می‌شمارد.</translation>
    </message>
    <message>
        <source>Looks eight moves ahead, and counts out the last 17 squares.</source>
        <translation>هشت حرکت جلوتر را می‌بیند و 17 خانهٔ آخر را دقیق می‌شمارد.</translation>
    </message>
    <message>
        <source>Full strength: a second and a half for each move, on all cores.</source>
        <translation>با تمام توان: یک‌ونیم ثانیه برای هر حرکت، با همهٔ هسته‌ها.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::NewWallDialog</name>
    <message>
        <source>&amp;Number</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>For random walls of 2 to %1 bricks a side</source>
        <translation>برای دیوارهای تصادفی با ضلع 2 تا %1</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <translation>شمارهٔ دیوار</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::OthelloBoard</name>
    <message>
        <source>%1, the best move</source>
        <translation>‏%1، بهترین حرکت</translation>
    </message>
    <message>
        <source>%1, a legal move</source>
        <translation>‏%1، حرکت مجاز</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>‏%1، خالی</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>‏%1، با ارزش ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1, black disc</source>
        <translation>‏%1، مهرهٔ سیاه</translation>
    </message>
    <message>
        <source>%1, white disc</source>
        <translation>‏%1، مهرهٔ سفید</translation>
    </message>
    <message>
        <source>%1, worth %2 by the book</source>
        <translation>‏%1، با ارزش ⁦%2⁩ در کتاب</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::OthelloPage</name>
    <message>
        <source>SGF, with variations and comments (*.sgf)</source>
        <translation>قالب SGF، با شاخه‌ها و یادداشت‌ها (*.sgf)</translation>
    </message>
    <message>
        <source>Transcript (*.txt)</source>
        <translation>رشتهٔ حرکت‌ها (*.txt)</translation>
    </message>
    <message>
        <source>The judge’s input (*.in)</source>
        <translation>ورودی داور (*.in)</translation>
    </message>
    <message>
        <source>OBF, the position alone (*.obf)</source>
        <translation>قالب OBF، فقط چیدمان (*.obf)</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>تمرین</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>تحلیل</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تمرین</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>بازی‌ها</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>گشایش %1</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>شاخه</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>گشایش‌ها</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>پیشرفت</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::OthelloTable</name>
    <message>
        <source>Othello board</source>
        <translation>صفحهٔ اتللو</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::OwnInputPanel</name>
    <message>
        <source>%1 ms</source>
        <translation>‏%1 میلی‌ثانیه</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 مگابایت</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>پنهان</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::OwnProblemPanel</name>
    <message>
        <source>Choose the reference solution</source>
        <translation>انتخاب راه‌حل مرجع</translation>
    </message>
    <message>
        <source>Choose the generator</source>
        <translation>انتخاب جنریتور</translation>
    </message>
    <message>
        <source>Choose the checker</source>
        <translation>انتخاب چکر</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>بی‌نام</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::PartCard</name>
    <message>
        <source>The board shows walls of up to %1 by %1.</source>
        <translation>صفحه دیوارهای تا %1 در %1 را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>The robot plays a wall of few colours. What does it score?</source>
        <translation>ربات روی دیواری با چند رنگ بازی می‌کند. چند امتیاز می‌گیرد؟</translation>
    </message>
    <message>
        <source>What is the highest score that any play can reach on a small wall?</source>
        <translation>بیشترین امتیاز ممکن روی یک دیوار کوچک چند است؟</translation>
    </message>
    <message>
        <source>Best score and bound over time</source>
        <translation>بهترین امتیاز و کران آن در گذر زمان</translation>
    </message>
    <message>
        <source>The sum after each step</source>
        <translation>مجموع پس از هر مرحله</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>تاکنون</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>دقیق</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>تعداد مرحله‌ها: %1</translation>
    </message>
    <message>
        <source>Proven best.</source>
        <translation>بهینه بودنش اثبات شد.</translation>
    </message>
    <message>
        <source>Not proven. No play exceeds %1.</source>
        <translation>اثبات نشده است. کران بالا %1 است.</translation>
    </message>
    <message>
        <source>This answer is for other values. Run it again.</source>
        <translation>این پاسخ برای مقدارهای دیگری است. دوباره اجرا کنید.</translation>
    </message>
    <message>
        <source>A robot picks bricks at random. What does the wall’s status add up to?</source>
        <translation>رباتی آجرها را تصادفی برمی‌دارد. مجموع وضعیت‌های دیوار چند است؟</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::PlayPanel</name>
    <message>
        <source>Startin&amp;g position</source>
        <translation>چیدمان اولیه</translation>
    </message>
    <message>
        <source>Start from an XOT-style &amp;opening</source>
        <translation>شروع با گشایشی به سبک XOT</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>A game on a clock is under way. Leave it unfinished?</source>
        <translation>یک بازی زمان‌دار در جریان است. ناتمام رها شود؟</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>رها شود</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>تسلیم</translation>
    </message>
    <message>
        <source>Resign this game? It goes to My games as a loss.</source>
        <translation>تسلیم می‌شوید؟ این بازی با نتیجهٔ باخت به «بازی‌های من» می‌رود.</translation>
    </message>
    <message>
        <source>In this series you have won %1, drawn %2 and lost %3.</source>
        <translation>در این سری %1 برد، %2 مساوی و %3 باخت دارید.</translation>
    </message>
    <message>
        <source>The review will name the move that turned the game.</source>
        <translation>بازبینی می‌گوید کدام حرکت نتیجهٔ بازی را عوض کرد.</translation>
    </message>
    <message>
        <source>Minutes for each side: %1.</source>
        <translation>هر طرف %1 دقیقه وقت دارد.</translation>
    </message>
    <message>
        <source>Or move on the board, for a game between two people.</source>
        <translation>برای بازی دونفره، کافی است روی صفحه حرکت کنید.</translation>
    </message>
    <message>
        <source>You will have Black, against level %1.</source>
        <translation>شما با سیاه در برابر سطح %1 بازی خواهید کرد.</translation>
    </message>
    <message>
        <source>You will have White, against level %1.</source>
        <translation>شما با سفید در برابر سطح %1 بازی خواهید کرد.</translation>
    </message>
    <message>
        <source>You will have either colour, against level %1.</source>
        <translation>شما با رنگی تصادفی در برابر سطح %1 بازی خواهید کرد.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::PlayerDialog</name>
    <message>
        <source>%1 names are counted together.</source>
        <translation>‏%1 نام با هم حساب شده‌اند.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>بازی‌ها</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>برد</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتیجه‌ها</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>با سیاه</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>با سفید</translation>
    </message>
    <message>
        <source>Openings as Black</source>
        <translation>گشایش‌ها با سیاه</translation>
    </message>
    <message>
        <source>Openings as White</source>
        <translation>گشایش‌ها با سفید</translation>
    </message>
    <message>
        <source>Discs lost in a game</source>
        <translation>زیان در هر بازی (مهره)</translation>
    </message>
    <message>
        <source>Leaving the book</source>
        <translation>خروج از کتاب</translation>
    </message>
    <message>
        <source>The player was never the first to leave it.</source>
        <translation>بازیکن هرگز پیش از حریف از کتاب بیرون نرفته است.</translation>
    </message>
    <message>
        <source>The last move is the player’s</source>
        <translation>حرکت آخر را بازیکن زده است</translation>
    </message>
    <message>
        <source>Those that got so far</source>
        <translation>بازی‌هایی که به این مرحله رسیدند</translation>
    </message>
    <message>
        <source>No game is reviewed yet. Use Review them.</source>
        <translation>هنوز هیچ بازی‌ای بازبینی نشده است. «بازبینی بازی‌ها» را بزنید.</translation>
    </message>
    <message>
        <source>The mean of the reviewed games (%1)</source>
        <translation>میانگین %1 بازی بازبینی‌شده</translation>
    </message>
    <message>
        <source>Games in which the player left it first: %1, on average at move %2.</source>
        <translation>بازیکن در %1 بازی زودتر از حریف از کتاب خارج شده است، به‌طور میانگین در حرکت %2.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::PlayerStrip</name>
    <message>
        <source>Black discs</source>
        <translation>مهره‌های سیاه</translation>
    </message>
    <message>
        <source>White discs</source>
        <translation>مهره‌های سفید</translation>
    </message>
    <message>
        <source>Black’s player</source>
        <translation>بازیکن سیاه</translation>
    </message>
    <message>
        <source>White’s player</source>
        <translation>بازیکن سفید</translation>
    </message>
    <message>
        <source>Black’s clock</source>
        <translation>ساعت سیاه</translation>
    </message>
    <message>
        <source>White’s clock</source>
        <translation>ساعت سفید</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>انسان</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>سطح %1</translation>
    </message>
    <message>
        <source>Mohreh</source>
        <translation>مهره</translation>
    </message>
    <message>
        <source>You</source>
        <translation>شما</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::PracticePanel</name>
    <message>
        <source>Due today: %1 of %2.</source>
        <translation>کارت‌های امروز: %1 از %2.</translation>
    </message>
    <message>
        <source>Finish a game, and its mistakes come here.</source>
        <translation>بازی‌ای را تمام کنید تا اشتباه‌هایش به این‌جا بیاید.</translation>
    </message>
    <message>
        <source>As Black, lines: %1</source>
        <translation>با سیاه، مسیرها: %1</translation>
    </message>
    <message>
        <source>As White, lines: %1</source>
        <translation>با سفید، مسیرها: %1</translation>
    </message>
    <message>
        <source>Last sitting: %1 of %2 right.</source>
        <translation>جلسهٔ پیش: %1 درست از %2.</translation>
    </message>
    <message>
        <source>By my rating</source>
        <translation>بر پایهٔ ریتینگ</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ProgressPanel</name>
    <message>
        <source>Practise</source>
        <translation>تمرین</translation>
    </message>
    <message>
        <source>Cards remembered</source>
        <translation>کارت‌های به‌یادمانده</translation>
    </message>
    <message>
        <source>Endgame rating</source>
        <translation>ریتینگ آخر بازی</translation>
    </message>
    <message>
        <source>Against Mohreh</source>
        <translation>در برابر مهره</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>The commonest reasons for your mistakes</source>
        <translation>رایج‌ترین دلیل‌های اشتباه‌های شما</translation>
    </message>
    <message>
        <source>No card has been answered yet.</source>
        <translation>هنوز به کارتی پاسخ نداده‌اید.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 از %2</translation>
    </message>
    <message>
        <source>Below: the percentage right in each sitting.</source>
        <translation>نمودار: درصد پاسخ‌های درست در هر جلسه.</translation>
    </message>
    <message>
        <source>No endgame has been tried yet.</source>
        <translation>هنوز آخر بازی‌ای را امتحان نکرده‌اید.</translation>
    </message>
    <message>
        <source>The next has %1 empty squares.</source>
        <translation>تمرین بعدی %1 خانهٔ خالی دارد.</translation>
    </message>
    <message>
        <source>No reviewed game of yours got here.</source>
        <translation>هیچ بازی بازبینی‌شدهٔ شما به اینجا نرسیده است.</translation>
    </message>
    <message>
        <source>Before them: %1 discs.</source>
        <translation>پیش از آن‌ها: %1.</translation>
    </message>
    <message>
        <source>%1 discs lost</source>
        <translation>زیان: %1 مهره</translation>
    </message>
    <message>
        <source>%1 (in the %2 games before: %3)</source>
        <translation>‏%1 (در %2 بازی پیش از آن‌ها: %3)</translation>
    </message>
    <message>
        <source>They come from the reviews of My games.</source>
        <translation>این‌ها از بازبینی «بازی‌های من» می‌آیند.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>سطح %1</translation>
    </message>
    <message>
        <source>Won lately: %1 of %2</source>
        <translation>بردهای اخیر: %1 از %2</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>هنوز بازی‌ای تمام نشده است.</translation>
    </message>
    <message>
        <source>Won, drawn and lost.</source>
        <translation>از چپ: برد، تساوی و باخت.</translation>
    </message>
    <message>
        <source>Games in this mean: %1.</source>
        <translation>میانگین %1 بازی آخر.</translation>
    </message>
    <message>
        <source>Recent games counted: %1.</source>
        <translation>در %1 بازی آخر شما.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::RecordsPanel</name>
    <message>
        <source>with hints</source>
        <translation>با راهنمایی</translation>
    </message>
    <message>
        <source>Your records: %1, %2 rules</source>
        <translation>رکوردهای شما: دیوار %1، با قواعد %2</translation>
    </message>
    <message>
        <source>Your best scores on walls of this kind will be here.</source>
        <translation>بهترین امتیازهای شما در این نوع دیوار اینجا می‌آیند.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::RepertoireExitLabel</name>
    <message>
        <source>Where the game left your repertoire</source>
        <translation>جای خروج بازی از گشایش‌های شما</translation>
    </message>
    <message>
        <source>move %1, %2</source>
        <translation>حرکت %1، ⁦%2⁩</translation>
    </message>
    <message>
        <source>You left your repertoire with %1. It has %2.</source>
        <translation>شما با %1 از گشایش‌هایتان بیرون رفتید. پاسخ آمادهٔ شما: %2.</translation>
    </message>
    <message>
        <source>Your opponent left your repertoire with %1.</source>
        <translation>حریف با %1 از گشایش‌های شما بیرون رفت.</translation>
    </message>
    <message>
        <source>Your repertoire ended before %1.</source>
        <translation>گشایش‌های شما پیش از %1 تمام شد.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::RepertoirePanel</name>
    <message>
        <source>Their reply ends the line</source>
        <translation>مسیر، تا حرکت حریف</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>بازی‌ها</translation>
    </message>
    <message>
        <source>Play a line on the board, and add it.</source>
        <translation>مسیری را روی صفحه بازی کنید و آن را اضافه کنید.</translation>
    </message>
    <message>
        <source>These games have no reply that your lines leave open.</source>
        <translation>در این بازی‌ها حرکتی نیست که مسیرهای شما بی‌پاسخ گذاشته باشند.</translation>
    </message>
    <message>
        <source>As Black, lines: %1</source>
        <translation>با سیاه، مسیرها: %1</translation>
    </message>
    <message>
        <source>As White, lines: %1</source>
        <translation>با سفید، مسیرها: %1</translation>
    </message>
    <message>
        <source>Joins a line above</source>
        <translation>به یکی از مسیرهای بالا می‌پیوندد</translation>
    </message>
    <message>
        <source>You have more than one answer to %1: %2.</source>
        <translation>برای %1 بیش از یک پاسخ دارید: %2.</translation>
    </message>
    <message>
        <source>Among %1 games.</source>
        <translation>در میان %1 بازی.</translation>
    </message>
    <message>
        <source>There are no games to count. Under Games, add some to the reference.</source>
        <translation>بازی‌ای برای شمردن نیست. در «بازی‌ها» مجموعه‌ای به مرجع اضافه کنید.</translation>
    </message>
    <message>
        <source>No game has that player with the other colour.</source>
        <translation>این بازیکن با رنگ مقابل بازی‌ای ندارد.</translation>
    </message>
    <message>
        <source>You have no answer here yet.</source>
        <translation>اینجا هنوز پاسخی ندارید.</translation>
    </message>
    <message>
        <source>Your line ends here.</source>
        <translation>مسیر شما اینجا تمام می‌شود.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>پاسخ شما: %1</translation>
    </message>
    <message>
        <source>Replies that you cover: %1</source>
        <translation>حرکت‌هایی که برایشان آماده‌اید: %1</translation>
    </message>
    <message>
        <source>This is not in your repertoire. Play on to your answer, and add the line.</source>
        <translation>این در گشایش‌های شما نیست. تا پاسخ خودتان بازی کنید و مسیر را اضافه کنید.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ReplayBar</name>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>پخش</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ResultPanel</name>
    <message>
        <source>%1 on case %2</source>
        <translation>‏%1 در تست %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 cases passed</source>
        <translation>‏%1: %2 از %3 تست درست</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>‏%1 – %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏%1. %2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>پنهان</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Mark: %1 of 100.</source>
        <translation>نمره: %1 از 100.</translation>
    </message>
    <message>
        <source>Subtask %1: %2 of %3.</source>
        <translation>زیرمسئلهٔ %1: %2 از %3.</translation>
    </message>
    <message>
        <source>The output was right on every case, within the limits of time and memory.</source>
        <translation>خروجی در همهٔ تست‌ها درست بود و از محدودیت زمان و حافظه نگذشت.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>تست</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>نتیجهٔ داوری</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>زمان</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>حافظه</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::Results</name>
    <message>
        <source>A draw, %1–%2</source>
        <translation>مساوی، %1 به %2</translation>
    </message>
    <message>
        <source>Black wins, %1–%2</source>
        <translation>برد سیاه، %1 به %2</translation>
    </message>
    <message>
        <source>White wins, %1–%2</source>
        <translation>برد سفید، %1 به %2</translation>
    </message>
    <message>
        <source>Black wins on time</source>
        <translation>برد سیاه با پایان وقت</translation>
    </message>
    <message>
        <source>White wins on time</source>
        <translation>برد سفید با پایان وقت</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>برد سیاه</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>برد سفید</translation>
    </message>
    <message>
        <source>Setting up a position</source>
        <translation>در حال چیدن مهره‌ها</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>نوبت سیاه</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>نوبت سفید</translation>
    </message>
    <message>
        <source>Black is thinking…</source>
        <translation>سیاه فکر می‌کند…</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <translation>سفید فکر می‌کند…</translation>
    </message>
    <message>
        <source>White passes. %1</source>
        <translation>سفید پاس می‌دهد. %1</translation>
    </message>
    <message>
        <source>Black passes. %1</source>
        <translation>سیاه پاس می‌دهد. %1</translation>
    </message>
    <message>
        <source>Black wins: White resigned</source>
        <translation>سیاه برد: سفید تسلیم شد</translation>
    </message>
    <message>
        <source>White wins: Black resigned</source>
        <translation>سفید برد: سیاه تسلیم شد</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ReviewGraph</name>
    <message>
        <source>Black leads</source>
        <translation>سیاه جلوست</translation>
    </message>
    <message>
        <source>White leads</source>
        <translation>سفید جلوست</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ReviewPanel</name>
    <message>
        <source>dealt</source>
        <translation>قرعه</translation>
    </message>
    <message>
        <source>book</source>
        <translation>کتاب</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>This game is played without aids. It can be reviewed when it is over.</source>
        <translation>این بازی بدون کمک است. پس از پایانش می‌توانید آن را بازبینی کنید.</translation>
    </message>
    <message>
        <source>A review draws the course of the game here, and explains its mistakes.</source>
        <translation>بازبینی، نمودار بازی را اینجا می‌کشد و اشتباه‌ها را توضیح می‌دهد.</translation>
    </message>
    <message>
        <source>Play moves on the board, or open or paste a game. Its review will be here.</source>
        <translation>روی صفحه حرکت کنید، یا بازی‌ای را باز یا پیست کنید. بازبینی آن اینجا می‌آید.</translation>
    </message>
    <message>
        <source>Click in the graph or the list, to read about a move.</source>
        <translation>برای خواندن دربارهٔ یک حرکت، روی نمودار یا فهرست کلیک کنید.</translation>
    </message>
    <message>
        <source>The game went on with move %1.</source>
        <translation>بازی با حرکت %1 ادامه یافت.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::RobotCard</name>
    <message>
        <source>The sum of the status of every state so far</source>
        <translation>مجموع وضعیت همهٔ حالت‌ها تاکنون</translation>
    </message>
    <message>
        <source>The score so far</source>
        <translation>امتیاز تاکنون</translation>
    </message>
    <message>
        <source>Sum mod %1</source>
        <translation>مجموع به پیمانهٔ %1</translation>
    </message>
    <message>
        <source>done, after %1</source>
        <translation>پایان، پس از %1 مرحله</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>سطر %1، ستون %2</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ScorePlot</name>
    <message>
        <source>— best   - - bound</source>
        <translation>— بهترین   - - کران</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>‏%1 ثانیه</translation>
    </message>
    <message>
        <source>The best score and its bound will be drawn here.</source>
        <translation>نمودار بهترین امتیاز و کران آن اینجا می‌آید.</translation>
    </message>
    <message>
        <source>The sum after each step will be drawn here.</source>
        <translation>نمودار مجموع پس از هر مرحله اینجا می‌آید.</translation>
    </message>
    <message>
        <source>— the sum after each step</source>
        <translation>— مجموع پس از هر مرحله</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ScoreSheetDialog</name>
    <message>
        <source>Type each move’s number in its square, or type the moves. Copy any slips just as they are.</source>
        <translation>شمارهٔ هر حرکت را در خانه‌اش بنویسید، یا خود حرکت‌ها را تایپ کنید. خطاهای برگه را همان‌طور که هستند وارد کنید.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>در حال جست‌وجو…</translation>
    </message>
    <message>
        <source>Correct the game</source>
        <translation>اصلاح بازی</translation>
    </message>
    <message>
        <source>Put it on the board</source>
        <translation>گذاشتن روی صفحه</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ShareMenu</name>
    <message>
        <source>&amp;Share</source>
        <translation>اشتراک‌گذاری</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>دیاگرام…</translation>
    </message>
    <message>
        <source>&amp;Annotated game…</source>
        <translation>بازی با شرح…</translation>
    </message>
    <message>
        <source>E&amp;xport the board as PNG or SVG…</source>
        <translation>ذخیرهٔ تصویر صفحه به شکل PNG یا SVG…</translation>
    </message>
    <message>
        <source>Copy the &amp;judge’s input</source>
        <translation>کپی ورودی داور</translation>
    </message>
    <message>
        <source>Copy the judge’s o&amp;utput</source>
        <translation>کپی خروجی داور</translation>
    </message>
    <message>
        <source>Export the annotated game</source>
        <translation>ذخیرهٔ بازی با شرح</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>صفحهٔ وب (*.html)</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>ذخیرهٔ تصویر صفحه</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>تصویر PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>تصویر برداری SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::SheetGrid</name>
    <message>
        <source>The number in %1</source>
        <translation>شمارهٔ خانهٔ ⁦%1⁩</translation>
    </message>
    <message>
        <source>Repaired, this square is empty</source>
        <translation>پس از اصلاح، این خانه خالی است</translation>
    </message>
    <message>
        <source>Repaired, this is move %1</source>
        <translation>پس از اصلاح، این حرکت %1 است</translation>
    </message>
    <message>
        <source>This move cannot be played</source>
        <translation>این حرکت را نمی‌توان بازی کرد</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::SheetText</name>
    <message>
        <source>The sheet is legal as it stands.</source>
        <translation>برگه همین‌طور که هست مجاز است.</translation>
    </message>
    <message>
        <source>The sheet is legal as it stands. With a slip, it could also be one of the other games below.</source>
        <translation>برگه همین‌طور که هست مجاز است. اگر خطایی در ثبت باشد، شاید یکی از بازی‌های دیگرِ زیر باشد.</translation>
    </message>
    <message>
        <source>No repair was found within the search’s limits.</source>
        <translation>در محدودهٔ جست‌وجو اصلاحی پیدا نشد.</translation>
    </message>
    <message>
        <source>One repair was found, and less likely ones may exist. Check it against the sheet.</source>
        <translation>یک اصلاح پیدا شد و شاید اصلاح‌های کم‌احتمال‌تری هم باشد. آن را با برگه مقایسه کنید.</translation>
    </message>
    <message>
        <source>Several repairs fit, and the sheet does not tell which is right. The likeliest is first.</source>
        <translation>چند اصلاح ممکن است و از برگه معلوم نمی‌شود کدام درست است. محتمل‌ترین اول آمده است.</translation>
    </message>
    <message>
        <source>As it stands.</source>
        <translation>همین‌طور که هست.</translation>
    </message>
    <message>
        <source>Move %1 is missing.</source>
        <translation>حرکت %1 در برگه نیست.</translation>
    </message>
    <message>
        <source>Move %1 is in more than one square.</source>
        <translation>حرکت %1 در بیش از یک خانه آمده است.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be played.</source>
        <translation>حرکت %1 (⁦%2⁩) را نمی‌توان بازی کرد.</translation>
    </message>
    <message>
        <source>There are %1 moves, and a game has at most 60.</source>
        <translation>%1 حرکت نوشته شده، ولی بازی حداکثر 60 حرکت دارد.</translation>
    </message>
    <message>
        <source>Move %1 is %2: it was swapped with %3.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: با ⁦%3⁩ جابه‌جا شده بود.</translation>
    </message>
    <message>
        <source>Move %1 is %2: a number was used twice, so the later numbers go up by one.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: شماره‌ای دو بار آمده بود، پس به شماره‌های بعدی یکی اضافه می‌شود.</translation>
    </message>
    <message>
        <source>Move %1 is %2: a number was skipped, so the later numbers go down by one.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: شماره‌ای جا افتاده بود، پس از شماره‌های بعدی یکی کم می‌شود.</translation>
    </message>
    <message>
        <source>Move %1 is %2: it was numbered %3.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: شماره‌اش %3 نوشته شده بود.</translation>
    </message>
    <message>
        <source>Move %1 is %2, not %3.</source>
        <translation>حرکت %1 در ⁦%2⁩ است، نه ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Move %1 is %2: it was not written.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: نوشته نشده بود.</translation>
    </message>
    <message>
        <source>Move %1 is %2: it was left out, so the later numbers go up by one.</source>
        <translation>حرکت %1 در ⁦%2⁩ است: جا افتاده بود، پس به شماره‌های بعدی یکی اضافه می‌شود.</translation>
    </message>
    <message>
        <source>%2 is written twice: its number %1 is dropped.</source>
        <translation>خانهٔ ⁦%2⁩ دو بار آمده است: شمارهٔ %1 آن حذف می‌شود.</translation>
    </message>
    <message>
        <source>%2 was not played: its number %1 is dropped.</source>
        <translation>در ⁦%2⁩ حرکتی نشده است: شمارهٔ %1 آن حذف می‌شود.</translation>
    </message>
    <message>
        <source>The game is not over after move %1.</source>
        <translation>بازی پس از حرکت %1 هنوز تمام نشده است.</translation>
    </message>
    <message>
        <source>Black %1, White %2, which is not the score given.</source>
        <translation>سیاه %1، سفید %2، که با امتیاز واردشده نمی‌خواند.</translation>
    </message>
    <message>
        <source>Black %1, White %2.</source>
        <translation>سیاه %1، سفید %2.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::ShortcutsDialog</name>
    <message>
        <source>On every board</source>
        <translation>روی هر صفحه</translation>
    </message>
    <message>
        <source>Bring up the cursor; then click on its square</source>
        <translation>نمایش مکان‌نما؛ سپس کلیک روی خانهٔ آن</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>جابه‌جا کردن مکان‌نما</translation>
    </message>
    <message>
        <source>Right-click on its square</source>
        <translation>کلیک راست روی خانهٔ آن</translation>
    </message>
    <message>
        <source>Put the cursor away</source>
        <translation>پنهان کردن مکان‌نما</translation>
    </message>
    <message>
        <source>The next control, and the one before</source>
        <translation>رفتن به بخش بعدی یا قبلی پنجره</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>باز کردن منوها</translation>
    </message>
    <message>
        <source>Play a square by its name</source>
        <translation>بازی در یک خانه با تایپ نام آن</translation>
    </message>
    <message>
        <source>Switch variations</source>
        <translation>رفتن به شاخهٔ دیگر</translation>
    </message>
    <message>
        <source>Sort the list of games, from its menu</source>
        <translation>مرتب کردن فهرست بازی‌ها، از منوی آن</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>جابه‌جا کردن نما</translation>
    </message>
    <message>
        <source>Select from the cursor</source>
        <translation>انتخاب از مکان‌نما</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::SourceView</name>
    <message>
        <source>Line %1 is marked</source>
        <translation>خط %1 علامت خورده است</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::StudentTable</name>
    <message>
        <source>the same program as %1</source>
        <translation>برنامه‌ای یکسان با %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>your mark, in place of %1</source>
        <translation>نمرهٔ شما، به جای %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>دانش‌آموز</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>جمع</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>نمره</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>نتیجهٔ داوری</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>توضیح</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>در انتظار</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>حساب می‌شود</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>حساب نمی‌شود</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>بی‌برنامه</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>ناقص</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::VariantPanel</name>
    <message>
        <source>Solving…</source>
        <translation>در حال حل…</translation>
    </message>
    <message>
        <source>Open a variant</source>
        <translation>باز کردن نسخه</translation>
    </message>
    <message>
        <source>Save the variant</source>
        <translation>ذخیرهٔ نسخه</translation>
    </message>
    <message>
        <source>Variant of the wall</source>
        <translation>نسخهٔ دیوار</translation>
    </message>
    <message>
        <source>Save the handout</source>
        <translation>ذخیرهٔ برگهٔ سؤال</translation>
    </message>
    <message>
        <source>Save the key</source>
        <translation>ذخیرهٔ پاسخ‌نامه</translation>
    </message>
    <message>
        <source>Part C is proven, and is not trivial.</source>
        <translation>بخش ج اثبات شد، و بدیهی نیست.</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::WallBoard</name>
    <message>
        <source>%1 · brick %2, colour %3</source>
        <translation>‏%1 · آجر %2، رنگ %3</translation>
    </message>
    <message>
        <source>a lone brick cannot go</source>
        <translation>آجر تنها برداشته نمی‌شود</translation>
    </message>
    <message>
        <source>1 brick: +%1</source>
        <translation>‏1 آجر: ⁦+%1⁩</translation>
    </message>
    <message>
        <source>%1 bricks: +%2</source>
        <translation>‏%1 آجر: ⁦+%2⁩</translation>
    </message>
    <message>
        <source>, then exactly %1 in all</source>
        <translation>، سپس روی هم دقیقاً ⁦%1⁩</translation>
    </message>
    <message>
        <source>, then at least %1 in all</source>
        <translation>، سپس روی هم دست‌کم ⁦%1⁩</translation>
    </message>
    <message>
        <source>row %1, column %2, empty</source>
        <translation>سطر %1، ستون %2، خالی</translation>
    </message>
    <message>
        <source>row %1, column %2, colour %3, %4</source>
        <translation>سطر %1، ستون %2، رنگ %3، %4</translation>
    </message>
    <message>
        <source>%1, the best move</source>
        <translation>‏%1، بهترین حرکت</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::WallPage</name>
    <message>
        <source>Bricks left: %1</source>
        <translation>آجرهای مانده: %1</translation>
    </message>
    <message>
        <source>Cleared, with a bonus of %1</source>
        <translation>دیوار خالی شد، با %1 امتیاز جایزه</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>دیوار خالی شد</translation>
    </message>
    <message>
        <source>No move is left. The bricks that remain cost %1.</source>
        <translation>حرکتی نمانده است. آجرهای مانده %1 امتیاز جریمه دارند.</translation>
    </message>
    <message>
        <source>No move is left. Bricks left: %1</source>
        <translation>حرکتی نمانده است. آجرهای مانده: %1</translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation>یکی از بهترین حرکت‌ها.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>حرکت بهتری پیدا نشد.</translation>
    </message>
    <message>
        <source>Game of the wall (*.wall)</source>
        <translation>بازی دیوار (*.wall)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>متن (*.txt)</translation>
    </message>
    <message>
        <source>Puzzle %1: reach %2.</source>
        <translation>معمای %1: به امتیاز %2 برسید.</translation>
    </message>
    <message>
        <source>This move cost %1. The best was row %2, column %3.</source>
        <translation>این حرکت %1 امتیاز زیان داشت. بهترین حرکت سطر %2، ستون %3 بود.</translation>
    </message>
    <message>
        <source>This move cost about %1. The best found was row %2, column %3.</source>
        <translation>این حرکت حدود %1 امتیاز زیان داشت. بهترین حرکتی که پیدا شد سطر %2، ستون %3 بود.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>دیوارها</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>تحلیل</translation>
    </message>
    <message>
        <source>%1 rules: %2</source>
        <translation>قواعد %1: %2</translation>
    </message>
    <message>
        <source>%1 wall, deal %2.</source>
        <translation>دیوار %1، شمارهٔ %2.</translation>
    </message>
    <message>
        <source>Deal %1.</source>
        <translation>دیوار شمارهٔ %1.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>معمای بعد</translation>
    </message>
    <message>
        <source>Deal a wall</source>
        <translation>چیدن دیوار جدید</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::WallPicture</name>
    <message>
        <source>A wall of %1 by %1 bricks</source>
        <translation>دیواری با %1 در %1 آجر</translation>
    </message>
</context>
<context>
    <name>mohreh::gui::WorksheetDialog</name>
    <message>
        <source>Save the worksheet</source>
        <translation>ذخیرهٔ کاربرگ</translation>
    </message>
</context>
</TS>
