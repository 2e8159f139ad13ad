import type { Platform } from './install-settings';

const WINDOWS_USER = '%USERPROFILE%\\Games\\Age of Empires 2 DE';
const STEAM = '~/.local/share/Steam/steamapps';
const PROTON = {
  user: `${STEAM}/compatdata/813780/pfx/drive_c/users/steamuser/Games/Age of Empires 2 DE`,
  particles: 'steamapps/common/AoE2DE/resources/_common/particles',
};

/** The folder that holds the account folders, and the game's own folder of particle files. */
export const GAME_FOLDERS: Record<Platform, { user: string; particles: string }> = {
  windows: { user: WINDOWS_USER, particles: 'steamapps\\common\\AoE2DE\\resources\\_common\\particles' },
  'xbox-app': {
    user: WINDOWS_USER,
    particles: 'C:\\XboxGames\\Age of Empires II- Definitive Edition\\Content\\resources\\_common\\particles',
  },
  linux: PROTON,
  'steam-deck': PROTON,
  macos: {
    user: '~/Library/Application Support/Feral Interactive/Age Of Empires II/VFS/User/Games/Age of Empires 2 DE',
    particles: 'steamapps/common/AoE2DE/AgeOfEmpires2Data/resources/_common/particles',
  },
};
