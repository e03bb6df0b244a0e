@echo off
rem Finds a Python for checkout.py, as checkout.sh does elsewhere.
setlocal
set "found=%~dp0..\.venv\Scripts\python.exe"
"%found%" -c "import pip" >nul 2>nul
if %errorlevel%==0 goto run

if defined PYTHON call :try "%PYTHON%"
if %errorlevel%==0 goto run
call :try python
if %errorlevel%==0 goto run
call :try py
if %errorlevel%==0 goto run
echo Geogo needs Python 3.11 or later, and found none. Install it, or name it in PYTHON. 1>&2
exit /b 1

:try
rem It is run, since `python` may be only Windows' shortcut to its store.
set "found=%~1"
"%found%" -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
exit /b %errorlevel%

:run
"%found%" "%~dp0checkout.py" %*
exit /b %errorlevel%
