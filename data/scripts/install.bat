@echo off
rem Installs a mod for Lords of the Realm II. Written by Castellan.
rem Usage: install.bat [GAME FOLDER]
setlocal DisableDelayedExpansion
@FIND-GAME@

rem Once the mark is there the backup is whole, and must not be made again.
if exist "%BACKUP%\@ID@.mark" goto copy_files
if exist "%BACKUP%\*.mark" goto other_mod

rem Editions and languages differ in the sizes of their files.
@CHECK-SIZES@
if defined FAILED goto other_edition

if exist "%BACKUP%" rmdir /s /q "%BACKUP%"
mkdir "%BACKUP%"
mkdir "%BACKUP%\replaced"
mkdir "%BACKUP%\added"
mkdir "%BACKUP%\saves"
@BACK-UP@
if defined FAILED goto cannot_back_up
echo installed> "%BACKUP%\@ID@.mark"
if not exist "%BACKUP%\@ID@.mark" goto cannot_back_up

:copy_files
@COPY-FILES@
if defined FAILED goto cannot_copy
echo The mod is installed. Run uninstall.bat to take it out again.
set RESULT=0
goto end

:other_mod
echo Another mod of this kind is installed. Run uninstall.bat first, which takes it out.
goto end

:other_edition
echo This mod was made for another edition or language of the game. Nothing was changed.
goto end

:cannot_back_up
if exist "%BACKUP%" rmdir /s /q "%BACKUP%"
echo The game's files could not be backed up. Nothing was changed.
echo You may need to run this as an administrator.
goto end

:cannot_copy
echo Not every file could be copied. Unpack the whole zip, close the game, and try again.
echo The game's files must not be marked as read-only.
echo Or run uninstall.bat to put the game back as it was.
goto end

rem The game looks in its own folder, then in pl8. A file in neither is on the CD.
:check_size
set "FOUND=%1"
if not exist "%FOUND%" set "FOUND=pl8\%1"
if not exist "%FOUND%" goto :eof
for %%F in ("%FOUND%") do set "SIZE=%%~zF"
if "%SIZE%"=="%2" goto :eof
echo %1 has %SIZE% bytes, and this mod needs one of %2.
set FAILED=1
goto :eof

:back_up
if not exist "%HERE%files\%1" set FAILED=1
if exist "%1" goto keep_copy
echo added> "%BACKUP%\added\%1"
if not exist "%BACKUP%\added\%1" set FAILED=1
goto :eof
:keep_copy
copy /b /y "%1" "%BACKUP%\replaced\%1" >nul
if errorlevel 1 set FAILED=1
goto :eof

:copy_file
copy /b /y "%HERE%files\%1" "%1" >nul
if errorlevel 1 set FAILED=1
goto :eof

rem A saved game replaces none. Its copy tells uninstall.bat whether it has been played.
:add_save
if exist "%1" goto :eof
copy /b /y "%HERE%files\%1" "%BACKUP%\saves\%1" >nul
if errorlevel 1 set FAILED=1
goto copy_file

@END@
