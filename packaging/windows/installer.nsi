; Installs for one user, so it needs no administrator. make-installers defines SOURCE, REMOVALS, VERSION and OUTPUT.
!ifndef NSIS_WIN32_MAKENSIS
    Target amd64-unicode ; NSIS for Windows comes with 32-bit stubs only, which serve as well.
!else
    Unicode true
!endif
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

Name Chronoscope
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Chronoscope"
InstallDir "$LOCALAPPDATA\Programs\Chronoscope"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "..\icons\chronoscope.ico"
!define MUI_UNICON "..\icons\chronoscope.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\chronoscope.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString StillOpen ${LANG_ENGLISH} "Chronoscope is open. Save your work and close it first."
LangString StillOpen ${LANG_GERMAN} "Chronoscope ist geöffnet. Speichern Sie Ihre Arbeit und schließen Sie es zuerst."

; A running program cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\chronoscope.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\chronoscope.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro Associate SUFFIX KIND
    WriteRegStr HKCU "Software\Classes\.${SUFFIX}" "" "Chronoscope.${KIND}"
    WriteRegStr HKCU "Software\Classes\Chronoscope.${KIND}" "" "Chronoscope ${KIND}"
    WriteRegStr HKCU "Software\Classes\Chronoscope.${KIND}\DefaultIcon" "" "$INSTDIR\chronoscope.exe,0"
    WriteRegStr HKCU "Software\Classes\Chronoscope.${KIND}\shell\open\command" "" '"$INSTDIR\chronoscope.exe" "%1"'
!macroend

!macro Dissociate SUFFIX KIND
    DeleteRegKey HKCU "Software\Classes\.${SUFFIX}"
    DeleteRegKey HKCU "Software\Classes\Chronoscope.${KIND}"
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version knows its own files.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${SOURCE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Chronoscope.lnk" "$INSTDIR\chronoscope.exe"
    !insertmacro Associate chronoscope project
    !insertmacro Associate chronoref reference
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Chronoscope
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\chronoscope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ; File by file, so that a project which the user saved in here stays.
    !include /CHARSET=UTF8 "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Chronoscope.lnk"
    !insertmacro Dissociate chronoscope project
    !insertmacro Dissociate chronoref reference
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
