import { RECORD_FOLDER } from './paths';

/**
 * Installs and uninstalls on Windows, whose own PowerShell is 5.1 and reads a script in the local code page, so this is
 * ASCII. It calls .NET for files, as cmdlets take the brackets in a folder's name for wildcards. No setting enters it.
 */
export const WINDOWS_SETUP = `# Usage: setup.ps1 install|uninstall [ACCOUNT_FOLDER]
#
# In the account folder, ${RECORD_FOLDER} holds:
#   installed    a copy of each file that was installed
#   original     the files that were there before, which uninstalling puts back
#   kept         files that were changed after they were installed
#   folders.txt  the folders that installing made
param([string]$Action, [string]$Given)
Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'

$package = [IO.Path]::GetDirectoryName($PSScriptRoot)

function Get-Path([string]$Folder, [string]$Name) {
  [IO.Path]::Combine($Folder, $Name.Replace([char]'/', [IO.Path]::DirectorySeparatorChar))
}

function Get-Parent([string]$Path) {
  [IO.Path]::GetDirectoryName($Path)
}

# An account folder is named with a number other than 0.
function Find-Accounts {
  if ($Given) { $user = [IO.Path]::GetFullPath($Given.Trim('"')).TrimEnd([IO.Path]::DirectorySeparatorChar) }
  else { $user = Get-Path $env:USERPROFILE 'Games/Age of Empires 2 DE' }
  if (-not [IO.Directory]::Exists($user)) { return }
  @($user) + [IO.Directory]::GetDirectories($user) |
    Where-Object { [IO.Path]::GetFileName($_) -match '^(?!0$)[0-9]+$' } |
    Where-Object { $Action -eq 'install' -or [IO.Directory]::Exists((Get-Path $_ '${RECORD_FOLDER}')) } |
    Sort-Object
}

function Select-Account {
  $accounts = @(Find-Accounts)
  if ($accounts.Count -eq 1) { return $accounts[0] }
  if ($accounts.Count -eq 0) {
    if ($Action -ne 'install') { throw 'Tetris is not installed in any account folder that was found.' }
    throw 'No account folder was found. Start the game once, or drag the folder onto install.cmd.'
  }
  Write-Host 'There are several accounts:'
  for ($place = 1; $place -le $accounts.Count; $place++) {
    $store = switch -Wildcard ([IO.Path]::GetFileName($accounts[$place - 1])) {
      '7656*' { ' (Steam)' }
      '253*' { ' (Xbox app)' }
    }
    Write-Host "  $place) $($accounts[$place - 1])$store"
  }
  while ($true) {
    Write-Host -NoNewline "Which one (1 to $($accounts.Count))? "
    $answer = [Console]::ReadLine()
    if ($null -eq $answer) { throw 'No account was chosen, so nothing was changed.' }
    if ($answer.Trim() -match '^[1-9][0-9]?$' -and [int]$answer -le $accounts.Count) { return $accounts[[int]$answer - 1] }
  }
}

function Get-FilesUnder([string]$Folder) {
  if (-not [IO.Directory]::Exists($Folder)) { return }
  [IO.Directory]::GetFiles($Folder, '*', 'AllDirectories') | ForEach-Object { $_.Substring($Folder.Length + 1) } | Sort-Object
}

function Test-SameFile([string]$First, [string]$Second) {
  if (-not [IO.File]::Exists($Second)) { return $false }
  [Convert]::ToBase64String([IO.File]::ReadAllBytes($First)) -ceq [Convert]::ToBase64String([IO.File]::ReadAllBytes($Second))
}

function Move-File([string]$From, [string]$To) {
  [void][IO.Directory]::CreateDirectory((Get-Parent $To))
  [IO.File]::Move($From, $To)
}

function Remove-File([string]$Path) {
  if (-not [IO.File]::Exists($Path)) { return }
  [IO.File]::SetAttributes($Path, 'Normal')
  [IO.File]::Delete($Path)
}

function Remove-IfEmpty([string]$Folder) {
  if ([IO.Directory]::Exists($Folder) -and [IO.Directory]::GetFileSystemEntries($Folder).Length -eq 0) {
    [IO.Directory]::Delete($Folder)
  }
}

function New-Folder([string]$Name) {
  if ([IO.Directory]::Exists((Get-Path $account $Name))) { return }
  New-Folder (Get-Parent $Name)
  [IO.File]::AppendAllLines($madeFolders, [string[]]@($Name))
  [void][IO.Directory]::CreateDirectory((Get-Path $account $Name))
}

# Frees a file's place. Only a file that is still exactly as it was installed is deleted.
function Clear-Place([string]$File) {
  $target = Get-Path $account $File
  if (-not [IO.File]::Exists($target)) { return }
  if (Test-SameFile $target (Get-Path $installed $File)) {
    Remove-File $target
    return
  }
  $backup = Get-Path $original $File
  if ([IO.File]::Exists($backup) -or [IO.File]::Exists((Get-Path $installed $File))) {
    $number = 1
    while ([IO.File]::Exists((Get-Path $record "kept/$number/$File"))) { $number++ }
    $backup = Get-Path $record "kept/$number/$File"
  }
  Move-File $target $backup
  Write-Host "Backed up $File"
  Write-Host "       to $backup"
}

function Assert-Place([string]$File) {
  if (-not [IO.File]::Exists((Get-Path $package $File))) { throw "$File is missing. Unpack the whole zip, then try again." }
  $path = Get-Path $account $File
  if ([IO.Directory]::Exists($path)) { throw "$path is a folder, where a file must go. Nothing was changed." }
  for ($path = Get-Parent $path; -not [IO.Directory]::Exists($path); $path = Get-Parent $path) {
    if ([IO.File]::Exists($path)) { throw "$path is a file, where a folder must go. Nothing was changed." }
  }
}

function Install-Files {
  if ($package -eq $account) { throw 'The zip was unpacked into the account folder, so its files are already in place.' }
  $files = [IO.File]::ReadAllLines((Get-Path $PSScriptRoot 'files.txt'), [Text.Encoding]::UTF8)
  foreach ($file in $files) { Assert-Place $file }
  Write-Host "Installing into $account"
  [void][IO.Directory]::CreateDirectory($record)
  foreach ($file in $files) {
    New-Folder (Get-Parent $file)
    Clear-Place $file
    $copy = Get-Path $installed $file
    [void][IO.Directory]::CreateDirectory((Get-Parent $copy))
    Remove-File $copy
    [IO.File]::Copy((Get-Path $package $file), $copy)
    [IO.File]::Copy($copy, (Get-Path $account $file))
    Write-Host "Added     $file"
  }
  Write-Host 'Tetris is installed. README.txt says how to start it.'
}

function Uninstall-Files {
  Write-Host "Uninstalling from $account"
  foreach ($file in @(Get-FilesUnder $installed)) {
    Clear-Place $file
    Remove-File (Get-Path $installed $file)
    Write-Host "Removed   $file"
  }
  foreach ($file in @(Get-FilesUnder $original)) {
    Clear-Place $file
    Move-File (Get-Path $original $file) (Get-Path $account $file)
    Write-Host "Put back  $file"
  }
  $folders = @($record) + [IO.Directory]::GetDirectories($record, '*', 'AllDirectories')
  if ([IO.File]::Exists($madeFolders)) {
    foreach ($name in [IO.File]::ReadAllLines($madeFolders)) { $folders += Get-Path $account $name }
    Remove-File $madeFolders
  }
  foreach ($folder in @($folders | Sort-Object -Property Length -Descending)) { Remove-IfEmpty $folder }
  if ([IO.Directory]::Exists($record)) {
    Write-Host "Files that had changed since they were installed are in $(Get-Path $record 'kept')"
  }
  Write-Host 'Tetris is uninstalled.'
}

try {
  if (@('install', 'uninstall') -notcontains $Action) { throw 'Run install.cmd or uninstall.cmd.' }
  $account = Select-Account
  $record = Get-Path $account '${RECORD_FOLDER}'
  $installed = Get-Path $record 'installed'
  $original = Get-Path $record 'original'
  $madeFolders = Get-Path $record 'folders.txt'
  if ($Action -eq 'install') { Install-Files } else { Uninstall-Files }
} catch {
  [Console]::Error.WriteLine($_.Exception.GetBaseException().Message)
  exit 1
}
`;
