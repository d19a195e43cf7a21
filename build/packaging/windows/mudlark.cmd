@echo off
rem The mudlark command. A prompt does not wait for Mudlark.exe, but a script like this one does.
setlocal
rem Mudlark prints UTF-8, so the console's code page is changed while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set MUDLARK_CODE_PAGE=%%p
chcp 65001 >nul <nul
"%~dp0..\Mudlark.exe" %*
set MUDLARK_STATUS=%ERRORLEVEL%
rem Going back to a Chinese, Japanese or Korean page would clear the screen, verdict and all.
for %%p in (932 936 949 950) do if %%p==%MUDLARK_CODE_PAGE% exit /b %MUDLARK_STATUS%
chcp %MUDLARK_CODE_PAGE% >nul <nul
exit /b %MUDLARK_STATUS%
