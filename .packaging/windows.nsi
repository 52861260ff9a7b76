; The Windows installer, for one user and with no administrator. After the folder build:
;
;     makensis -INPUTCHARSET UTF8 .packaging/windows.nsi      writes dist/make24-setup.exe
;
; The records are in %LOCALAPPDATA%\Make24, which nothing here touches.

Unicode true
!ifdef TARGET ; amd64-unicode for a Wine with no 32-bit part. NSIS's own download lacks that target
    Target ${TARGET}
!endif
!cd ..
!searchparse /file desktop\__init__.py `__version__ = "` VERSION `"`

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Make24"
!define FILE_TYPE "Make24.Backup"
!define ENGLISH_NAME "Make 24"
!define CHINESE_NAME "算24点"
!define OLDEST_BUILD 17763 ; Windows 10, version 1809

; Exit codes. NSIS itself gives 1 if the user cancels, and 2 if a file cannot be written.
!define STILL_OPEN 3
!define OLD_WINDOWS 4
!define FOLDER_TAKEN 5

Name "$(ProgramName)"
OutFile dist\make24-setup.exe
InstallDir "$LOCALAPPDATA\Programs\Make 24"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
SetCompressor /SOLID lzma
BrandingText "Make 24 ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

; build.spec draws these.
!define MUI_WELCOMEFINISHPAGE_BITMAP build\build\installer.bmp
!define MUI_ICON build\build\icon.ico
!define MUI_UNICON build\build\icon.ico
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\make24.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RecordsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text ProgramName "${ENGLISH_NAME}" "${CHINESE_NAME}"
!insertmacro Text Welcome \
    "This installs Make 24 for you, and puts it in the Start menu and on the desktop.$\n$\nIf you have played before, your progress, classes and sheets are kept." \
    "即将为你安装算24点，并把它添加到开始菜单和桌面。$\n$\n如果以前用过，进度、班级和练习卷都会保留。"
!insertmacro Text RecordsStay \
    "Make 24 will be removed. Your progress, classes and sheets will stay on this computer." \
    "即将卸载算24点。进度、班级和练习卷会保留在这台电脑上。"
!insertmacro Text StillOpen \
    "Make 24 is open, or its folder cannot be changed. Close it, then choose Retry." \
    "算24点正在运行，或无法更改它的文件夹。请先关闭它，再点“重试”。"
!insertmacro Text OldWindows \
    "Make 24 needs 64-bit Windows 10, version 1809 or later, or Windows 11." \
    "算24点需要 64 位的 Windows 10（1809 或更新版本）或 Windows 11。"
!insertmacro Text FolderTaken "Another program is installed in $INSTDIR." "$INSTDIR 中已装有其他程序。"
!insertmacro Text BackupType "Make 24 backup" "算24点备份"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Make 24"
VIAddVersionKey /LANG=0 FileDescription "Make 24 (算24点) Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro Refuse code text
    MessageBox MB_OK|MB_ICONSTOP "${text}" /SD IDOK
    SetErrorLevel ${code}
    Quit
!macroend

; Go on only once the program is closed. Windows lets nobody write to a program that is running.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\make24.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\make24.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${STILL_OPEN}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Under both names, since the language may have changed.
!macro DeleteShortcuts folder
    Delete "${folder}\${ENGLISH_NAME}.lnk"
    Delete "${folder}\${CHINESE_NAME}.lnk"
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        !insertmacro Refuse ${OLD_WINDOWS} "$(OldWindows)"
    ${EndIf}
FunctionEnd

Section
    ; Every PyInstaller program has an _internal, and /D= may name any folder.
    ${If} ${FileExists} "$INSTDIR\_internal"
    ${AndIfNot} ${FileExists} "$INSTDIR\make24.exe"
        !insertmacro Refuse ${FOLDER_TAKEN} "$(FolderTaken)"
    ${EndIf}
    !insertmacro WaitUntilClosed

    SetOutPath "$INSTDIR"
    RMDir /r "$INSTDIR\_internal" ; or an earlier release's plugins and translations would still be loaded
    File dist\make24-folder\make24.exe ; first, so that an interrupted install is known as ours
    File /r dist\make24-folder\_internal
    WriteUninstaller "$INSTDIR\uninstall.exe"

    !insertmacro DeleteShortcuts $SMPROGRAMS
    CreateShortcut "$SMPROGRAMS\$(ProgramName).lnk" "$INSTDIR\make24.exe"
    ; An upgrade does not bring back a desktop shortcut that was deleted.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == ""
    ${OrIf} ${FileExists} "$DESKTOP\${ENGLISH_NAME}.lnk"
    ${OrIf} ${FileExists} "$DESKTOP\${CHINESE_NAME}.lnk"
        !insertmacro DeleteShortcuts $DESKTOP
        CreateShortcut "$DESKTOP\$(ProgramName).lnk" "$INSTDIR\make24.exe"
    ${EndIf}

    WriteRegStr HKCU "Software\Classes\.make24" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(BackupType)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\make24.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\make24.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(ProgramName)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\make24.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ${If} ${FileExists} "$INSTDIR\make24.exe"
        RMDir /r "$INSTDIR\_internal"
        Delete "$INSTDIR\make24.exe"
    ${EndIf}
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR" ; only if it is empty: someone may have saved a sheet there

    !insertmacro DeleteShortcuts $SMPROGRAMS
    !insertmacro DeleteShortcuts $DESKTOP
    ReadRegStr $0 HKCU "Software\Classes\.make24" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.make24"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
