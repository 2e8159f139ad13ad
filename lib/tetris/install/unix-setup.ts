import { RECORD_FOLDER } from './paths';

/**
 * Installs and uninstalls on Linux, Steam Deck and macOS. It keeps to what dash and bash 3.2 both run, so it has no
 * arrays. No setting enters it: it reads the file names from `files.txt`.
 */
export const UNIX_SETUP = `#!/usr/bin/env bash
# Usage: setup.sh install|uninstall [ACCOUNT_FOLDER]
#
# In the account folder, ${RECORD_FOLDER} holds:
#   installed/   a copy of each file that was installed
#   original/    the files that were there before, which uninstalling puts back
#   kept/        files that were changed after they were installed
#   folders.txt  the folders that installing made
set -eu
unset CDPATH

action=\${1:-}
given=\${2:-}
package=$(cd "$(dirname "$0")/.." && pwd -P)
game='Games/Age of Empires 2 DE'

fail() {
  printf '%s\\n' "$1" >&2
  exit 1
}

exists() {
  [ -e "$1" ] || [ -L "$1" ]
}

user_folders() {
  if [ -n "$given" ]; then
    printf '%s\\n' "$given"
    return
  fi
  printf '%s\\n' "$HOME/Library/Application Support/Feral Interactive/Age Of Empires II/VFS/User/$game"
  for steam in "\${XDG_DATA_HOME:-$HOME/.local/share}/Steam" "$HOME/.local/share/Steam" "$HOME/.steam/steam" \\
    "$HOME/.steam/debian-installation" "$HOME/snap/steam/common/.local/share/Steam" \\
    "$HOME/.var/app/com.valvesoftware.Steam/.local/share/Steam"; do
    printf '%s\\n' "$steam"
    # Steam lists its libraries on other drives here.
    if [ -f "$steam/steamapps/libraryfolders.vdf" ]; then
      LC_ALL=C sed -n 's/^[[:space:]]*"path"[[:space:]]*"\\(.*\\)".*$/\\1/p' "$steam/steamapps/libraryfolders.vdf"
    fi
  done | while IFS= read -r library; do
    printf '%s\\n' "$library/steamapps/compatdata/813780/pfx/drive_c/users/steamuser/$game"
  done
}

# An account folder is named with a number other than 0.
account_folders() {
  user_folders | while IFS= read -r user; do
    for folder in "$user" "$user"/*; do
      [ -d "$folder" ] || continue
      case $(basename "$(cd "$folder" && pwd)") in
        0 | *[!0-9]*) continue ;;
      esac
      if [ "$action" = install ] || [ -d "$folder/${RECORD_FOLDER}" ]; then (cd "$folder" && pwd -P); fi
    done
  done | LC_ALL=C sort -u
}

choose_account() {
  accounts=$(account_folders)
  if [ -z "$accounts" ]; then
    [ "$action" = install ] || fail 'Tetris is not installed in any account folder that was found.'
    fail "No account folder was found. Start the game once, or give the folder: bash install.sh 'FOLDER'"
  fi
  account=$accounts
  count=$(printf '%s\\n' "$accounts" | grep -c '')
  [ "$count" -gt 1 ] || return 0
  echo 'There are several accounts:'
  printf '%s\\n' "$accounts" | awk '{ print "  " NR ") " $0 }'
  account=
  while [ -z "$account" ]; do
    printf 'Which one (1 to %s)? ' "$count"
    read -r answer || fail 'No account was chosen, so nothing was changed.'
    case $answer in
      [1-9] | [1-9][0-9]) account=$(printf '%s\\n' "$accounts" | sed -n "$answer"p) ;;
    esac
  done
}

files_under() {
  if [ -d "$1" ]; then (cd "$1" && find . ! -type d ! -name .DS_Store | cut -c 3- | LC_ALL=C sort); fi
}

move_file() {
  mkdir -p "$(dirname "$2")"
  mv "$1" "$2"
}

make_folder() {
  [ ! -d "$account/$1" ] || return 0
  make_folder "$(dirname "$1")"
  printf '%s\\n' "$1" >>"$record/folders.txt"
  mkdir "$account/$1"
}

# Frees a file's place. Only a file that is still exactly as it was installed is deleted.
clear_place() {
  exists "$account/$1" || return 0
  if cmp -s "$account/$1" "$record/installed/$1"; then
    rm -f "$account/$1"
    return
  fi
  backup=$record/original/$1
  if exists "$backup" || exists "$record/installed/$1"; then
    number=1
    while exists "$record/kept/$number/$1"; do number=$((number + 1)); done
    backup=$record/kept/$number/$1
  fi
  move_file "$account/$1" "$backup"
  printf 'Backed up %s\\n       to %s\\n' "$1" "$backup"
}

check_place() {
  [ -f "$package/$1" ] || fail "$1 is missing. Unpack the whole zip, then try again."
  [ ! -d "$account/$1" ] || fail "$account/$1 is a folder, where a file must go. Nothing was changed."
  folder=$(dirname "$1")
  while [ ! -d "$account/$folder" ]; do
    ! exists "$account/$folder" || fail "$account/$folder is a file, where a folder must go. Nothing was changed."
    folder=$(dirname "$folder")
  done
}

install_files() {
  [ "$package" != "$account" ] || fail 'The zip was unpacked into the account folder, so its files are already in place.'
  while IFS= read -r file; do check_place "$file"; done <"$package/installer/files.txt"
  printf 'Installing into %s\\n' "$account"
  mkdir -p "$record"
  while IFS= read -r file; do
    make_folder "$(dirname "$file")"
    clear_place "$file"
    mkdir -p "$(dirname "$record/installed/$file")"
    cp -f "$package/$file" "$record/installed/$file"
    cp "$package/$file" "$account/$file"
    printf 'Added     %s\\n' "$file"
  done <"$package/installer/files.txt"
  echo 'Tetris is installed. README.txt says how to start it.'
}

uninstall_files() {
  printf 'Uninstalling from %s\\n' "$account"
  files_under "$record/installed" | while IFS= read -r file; do
    clear_place "$file"
    rm -f "$record/installed/$file"
    printf 'Removed   %s\\n' "$file"
  done
  files_under "$record/original" | while IFS= read -r file; do
    clear_place "$file"
    move_file "$record/original/$file" "$account/$file"
    printf 'Put back  %s\\n' "$file"
  done
  # rmdir leaves a folder that still holds something.
  if [ -f "$record/folders.txt" ]; then
    LC_ALL=C sort -r "$record/folders.txt" | while IFS= read -r folder; do
      rmdir "$account/$folder" 2>/dev/null || true
    done
    rm -f "$record/folders.txt"
  fi
  find "$record" -name .DS_Store -exec rm -f {} +
  find "$record" -depth -type d -exec rmdir {} \\; 2>/dev/null || true
  [ ! -d "$record" ] || printf 'Files that had changed since they were installed are in %s\\n' "$record/kept"
  echo 'Tetris is uninstalled.'
}

case $action in
  install | uninstall) ;;
  *) fail 'Run install.sh or uninstall.sh.' ;;
esac
choose_account
record=$account/${RECORD_FOLDER}
"$action"_files
`;
