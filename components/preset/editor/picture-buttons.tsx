import { ImageUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from './file-button';
import { PICTURE_TYPES } from './use-picture-upload';

interface PictureButtonsProps {
  onFile: (file: File) => void;
  /** Given if there is a picture. */
  onRemove?: () => void;
}

export function PictureButtons({ onFile, onRemove }: PictureButtonsProps): ReactNode {
  const t = useTranslations('presets.pictures');
  return (
    <>
      <FileButton accept={PICTURE_TYPES} onFiles={([file]) => file && onFile(file)}>
        <ImageUp aria-hidden />
        {t('upload')}
      </FileButton>
      {onRemove && (
        <Button size="sm" variant="ghost" onClick={onRemove}>
          {t('remove')}
        </Button>
      )}
    </>
  );
}
