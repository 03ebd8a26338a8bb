// What the panel says in a CMS and not at the desk.

import type { InterfaceLanguage } from '../app/shell/preferences.ts'

const en = {
  noneAccepted: 'Tick the ones to keep.',
  refused: (tags: string[]) => `Not added, under the newsroom’s rules: ${tags.join(' · ')}`,
  fieldMissing: (attribute: string) => `This page has no field for ${attribute}.`,
  profileMissing:
    'The newsroom’s profile could not be downloaded. Check its address and the connection.',
}

export const MESSAGES: Record<InterfaceLanguage, typeof en> = {
  en,
  vi: {
    noneAccepted: 'Đánh dấu những từ khóa cần giữ.',
    refused: (tags) => `Không thêm, theo quy tắc của tòa soạn: ${tags.join(' · ')}`,
    fieldMissing: (attribute) => `Trang này không có ô nào ứng với ${attribute}.`,
    profileMissing: 'Không tải được hồ sơ của tòa soạn. Hãy kiểm tra địa chỉ và kết nối.',
  },
  zh: {
    noneAccepted: '勾选要保留的标签。',
    refused: (tags) => `按编辑部的规则，未添加：${tags.join(' · ')}`,
    fieldMissing: (attribute) => `本页没有与 ${attribute} 对应的字段。`,
    profileMissing: '无法下载编辑部的配置。请检查其地址和网络连接。',
  },
}
