import { formatCount } from '../../components/format';

export const megabytes = (bytes: number): string =>
  bytes < 1e6 ? 'under 1 MB' : `${formatCount(bytes / 1e6)} MB`;
