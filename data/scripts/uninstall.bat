@echo off
rem Takes a mod out of Lords of the Realm II again. Written by Castellan.
rem Usage: uninstall.bat [GAME FOLDER]
setlocal DisableDelayedExpansion
@FIND-GAME@

if not exist "%BACKUP%\*.mark" goto not_installed

for %%F in (%BACKUP%\replaced\*) do call :put_back %%~nxF
for %%F in (%BACKUP%\added\*) do call :delete_file %%~nxF
for %%F in (%BACKUP%\saves\*) do call :delete_save %%~nxF
if defined FAILED goto cannot_put_back

rem The mark goes first, so that half a backup is never taken for a whole one.
del /q "%BACKUP%\*.mark"
rmdir /s /q "%BACKUP%"
echo The game is as it was before the mod.
set RESULT=0
goto end

:not_installed
echo No mod is installed here, so nothing was changed.
set RESULT=0
goto end

:cannot_put_back
echo Not every file could be put back. Close the game and try again.
echo Your own files are safe in the game's folder, under %BACKUP%.
goto end

:put_back
copy /b /y "%BACKUP%\replaced\%1" "%1" >nul
if errorlevel 1 set FAILED=1
goto :eof

:delete_save
if not exist "%1" goto :eof
for %%G in ("%1") do set "NOW=%%~tG"
for %%G in ("%BACKUP%\saves\%1") do set "THEN=%%~tG"
if "%NOW%"=="%THEN%" goto delete_file
echo The saved game %1 has been played, so it stays.
goto :eof

:delete_file
if exist "%1" del /q "%1"
if exist "%1" set FAILED=1
goto :eof

@END@
