@echo off
rem Starts SolverKit. Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..") do set "SOLVER_HOME=%%~fI"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData ^
  "-Dsolver.home=%SOLVER_HOME%" "-Dsolver.columns=%COLUMNS%" %JAVA_OPTS% -jar "%SOLVER_HOME%\lib\solver-runner.jar" %*
exit /b %ERRORLEVEL%
