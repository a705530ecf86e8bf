@echo off
rem Runs airsup from an unpacked release. It does for Windows what bin/airsup does.
setlocal DisableDelayedExpansion
set "ROOT=%~dp0.."
if not exist "%ROOT%\lib\java.options" goto packed
if exist "%ROOT%\runtime" goto own

set "JAVA="
if not defined JAVA_HOME goto onpath
rem JAVA_HOME is passed over if its Java is gone or older than 17.
set "JDK=%JAVA_HOME:"=%"
set "FEATURE=17"
if exist "%JDK%\release" for /f "usebackq tokens=1,2 delims==.-" %%a in ("%JDK%\release") do if "%%a"=="JAVA_VERSION" set FEATURE=%%b
set FEATURE=%FEATURE:"=%
if %FEATURE% GEQ 17 if exist "%JDK%\bin\java.exe" set "JAVA=%JDK%\bin\java.exe"

:onpath
if not defined JAVA for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if not defined JAVA goto nojava
set PROGRAM=-jar "%ROOT%\lib\airsup.jar"
set "ARCHIVE=%LOCALAPPDATA%\airsup\classes.jsa"
goto run

:own
set "JAVA=%ROOT%\runtime\bin\java.exe"
set "PROGRAM=--enable-native-access=airsup -m airsup"
set "ARCHIVE=%ROOT%\cache\classes.jsa"

:run
set "INLINING="
if "%~1"=="run" set "INLINING=-XX:C1MaxInlineSize=10"
set "SHARE="
if exist "%ARCHIVE%" set SHARE="-XX:SharedArchiveFile=%ARCHIVE%"
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions "-XX:VMOptionsFile=%ROOT%\lib\java.options" %INLINING% %SHARE% "-Dairsup.root=%ROOT%" "-Dairsup.archive=%ARCHIVE%" %PROGRAM% %*
set "STATUS=%ERRORLEVEL%"
goto done

:nojava
echo airsup needs Java 17 or later: install it from adoptium.net.>&2
goto failed

:packed
echo Unpack the whole archive first, with Extract All, and start airsup from the new folder.>&2

:failed
set "STATUS=2"

:done
rem A double click gives no arguments, and its window would close on the error.
if not "%STATUS%"=="0" if "%~1"=="" pause >&2
exit /b %STATUS%
