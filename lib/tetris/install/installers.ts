import { UNIX_SETUP } from './unix-setup';
import { WINDOWS_SETUP } from './windows-setup';

type SetupAction = 'install' | 'uninstall';

/** The scripts of the download, by their path in it, for installing these files. */
export function buildInstallers(paths: string[]): Record<string, string> {
  return {
    'install.cmd': forWindows(windowsLauncher('install')),
    'uninstall.cmd': forWindows(windowsLauncher('uninstall')),
    'install.sh': unixLauncher('install'),
    'uninstall.sh': unixLauncher('uninstall'),
    'installer/setup.ps1': forWindows(WINDOWS_SETUP),
    'installer/setup.sh': UNIX_SETUP,
    'installer/files.txt': `${paths.join('\n')}\n`,
  };
}

function forWindows(script: string): string {
  return script.replaceAll('\n', '\r\n');
}

/** Explorer lets people run a file from inside a zip, without the files beside it. */
function windowsLauncher(action: SetupAction): string {
  return `@echo off
setlocal
if not exist "%~dp0installer\\setup.ps1" goto packed
powershell.exe -NoProfile -ExecutionPolicy Bypass -File "%~dp0installer\\setup.ps1" ${action} %1
set result=%errorlevel%
pause
exit /b %result%

:packed
echo Unpack the whole zip first: right-click it and choose Extract All.
pause
exit /b 1
`;
}

function unixLauncher(action: SetupAction): string {
  return `#!/usr/bin/env bash
exec bash "$(dirname "$0")/installer/setup.sh" ${action} "$@"
`;
}
