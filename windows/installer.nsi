; Installs Castellan for one user, so that it needs no administrator. windows/package runs this,
; and defines VERSION, BUNDLE (the folder to install), REMOVALS (the lines that remove it) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define MOD_TYPE "Castellan.Mod"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Castellan"
!define PROGRAM "$INSTDIR\bin\castellan.exe"

Name Castellan
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Castellan"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON castellan.ico
!define MUI_UNICON castellan.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German

!macro RefreshExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Castellan.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.l2mod" "" "${MOD_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${MOD_TYPE}" "" "Lords of the Realm II mod"
  WriteRegStr HKCU "${CLASSES}\${MOD_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${MOD_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Castellan
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Each file goes by name, since the user may have chosen a folder that holds others.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Castellan.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.l2mod" ""
  StrCmp $0 "${MOD_TYPE}" 0 +2
    DeleteRegKey HKCU "${CLASSES}\.l2mod"
  DeleteRegKey HKCU "${CLASSES}\${MOD_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshExplorer
SectionEnd
