; Adds the folder of mudlark.cmd to the user's PATH, and takes it out again.
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

; SIGN is + to add the folder, or - to remove it.
!macro changePath SIGN
  Push $0
  Push $1
  Push $2
  ; NSIS reads a PATH that is too long for it as empty, and writing that back would wipe it. So
  ; Windows is asked for its size in bytes, which stays 0 if there is none.
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1)'
  StrLen $2 ";$INSTDIR\bin;;"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $2
  ${If} $1 < ${NSIS_MAX_STRLEN}
    ReadRegStr $0 HKCU Environment Path
    ${WordAdd} $0 ";" "${SIGN}$INSTDIR\bin" $1
    ${If} $1 == ""
      DeleteRegValue HKCU Environment Path
    ${Else}
      WriteRegExpandStr HKCU Environment Path $1
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${EndIf}
  Pop $2
  Pop $1
  Pop $0
!macroend

!macro customInstall
  !insertmacro changePath +
!macroend

!macro customUnInstall
  !insertmacro changePath -
!macroend
