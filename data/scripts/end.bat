:no_game
echo That is not the game's folder, which holds L2_maps.dat. Nothing was changed.

:end
if defined INSIDE popd
if defined WAIT pause
exit /b %RESULT%
