@echo off
rem Starts SolverKit. Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..") do set "SOLVER_HOME=%%~fI"
for %%I in (java.exe) do set "JAVA=%%~$PATH:I"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" (
  echo solver: Java was not found. Install JDK 17 or later, or correct JAVA_HOME 1>&2
  exit /b 2
)
rem The old console window would print escape sequences as text. Newer terminals set one of these variables.
if not defined WT_SESSION if not defined TERM_PROGRAM if not defined TERM set "TERM=dumb"
"%JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Djdk.console=java.base -Dsolver.terminals=console ^
  "-Dsolver.home=%SOLVER_HOME%" "-Dsolver.columns=%COLUMNS%" %JAVA_OPTS% -jar "%SOLVER_HOME%\lib\solver-runner.jar" %*
exit /b %ERRORLEVEL%
