export const draftPath = (id: string): string => `/draft/${id}`;

export const RESULT_PICTURE_SIZE = { width: 1200, height: 630 };

export const resultPicturePath = (id: string): string => `${draftPath(id)}/picture.png`;

export const EXPORT_FORMS = ['captains-mode', 'town-center'] as const;
export type ExportForm = (typeof EXPORT_FORMS)[number];

export const exportPath = (id: string, form: ExportForm): string => `${draftPath(id)}/export/${form}`;
