import { getRequestConfig } from 'next-intl/server';
import { messages } from '@/messages/en';

export default getRequestConfig(async () => ({ locale: 'en-GB', timeZone: 'UTC', messages }));
