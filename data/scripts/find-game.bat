set "HERE=%~dp0"
set "GAME=%~1"
set BACKUP=castellan-backup
set FAILED=
set RESULT=1
set INSIDE=
set WAIT=
if not defined GAME set WAIT=1
if not defined GAME if exist "%HERE%L2_maps.dat" set "GAME=%HERE%."
if not defined GAME if exist "%HERE%..\L2_maps.dat" set "GAME=%HERE%.."
if not defined GAME set /p "GAME=Drag the game's folder into this window, and press Enter: "
if not defined GAME goto no_game
set "GAME=%GAME:"=%"
if not exist "%GAME%\L2_maps.dat" goto no_game
pushd "%GAME%"
if not exist L2_maps.dat goto no_game
set INSIDE=1
