@echo off
rem Runs airsup from an unpacked release. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "-Dairsup.root=%~dp0.." -jar "%~dp0..\lib\airsup.jar" %*
exit /b %ERRORLEVEL%
