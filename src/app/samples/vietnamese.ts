export const VIETNAMESE = [
  {
    title: 'Giá vàng lập đỉnh mới, người dân xếp hàng mua vàng nhẫn',
    otherTitle: 'Đồng USD suy yếu trước kỳ vọng Fed hạ lãi suất',
    lead: 'Giá vàng miếng SJC sáng nay tăng thêm 1,2 triệu đồng mỗi lượng theo đà đi lên của thế giới, trong khi nhiều cửa hàng ở Hà Nội và TP HCM báo hết vàng nhẫn.',
    body: `Mở cửa phiên giao dịch, các doanh nghiệp kinh doanh vàng đồng loạt nâng giá bán lên mức cao nhất từ trước đến nay. Chênh lệch giữa giá mua và giá bán được nới lên 2,5 triệu đồng một lượng, cho thấy các nhà vàng lo ngại thị trường đảo chiều.

Trên phố Trần Nhân Tông, khách xếp hàng từ trước giờ mở cửa. Một số tiệm chỉ bán cho mỗi người tối đa hai chỉ vàng nhẫn, sau đó phát giấy hẹn. Lượng người đến bán chốt lời chỉ bằng khoảng một phần ba số người mua.

Giá vàng thế giới đã tăng năm phiên liên tiếp. Kim loại quý được hỗ trợ khi đồng USD suy yếu và nhà đầu tư kỳ vọng Cục Dự trữ Liên bang Mỹ (Fed) sớm hạ lãi suất. Lo ngại lạm phát cùng căng thẳng địa chính trị cũng khiến dòng tiền tìm đến tài sản trú ẩn.

Quy đổi theo tỷ giá ngân hàng, giá vàng trong nước đang cao hơn thế giới khoảng 6 triệu đồng mỗi lượng. Khoảng cách này rộng ra do nguồn cung vàng miếng hạn chế, còn lãi suất tiết kiệm thấp khiến nhiều gia đình chuyển tiền nhàn rỗi sang vàng.

Giới phân tích khuyến cáo người dân không vay tiền để mua vàng khi giá biến động mạnh. Với mức chênh lệch hiện nay, người mua có thể lỗ ngay khi vừa rời cửa hàng.`,
  },
  {
    title: 'Bão mạnh cấp 12 hướng vào miền Trung, hàng nghìn hộ dân sơ tán',
    otherTitle: 'Hàng chục chuyến bay bị hủy, học sinh Đà Nẵng nghỉ học',
    lead: 'Cơn bão trên Biển Đông tiếp tục mạnh lên và có thể đổ bộ khu vực từ Huế đến Quảng Ngãi vào đêm mai, gây mưa lớn, nguy cơ lũ quét và sạt lở đất.',
    body: `Lúc 7h, tâm bão cách quần đảo Hoàng Sa khoảng 180 km về phía đông, sức gió mạnh nhất cấp 12, giật cấp 15. Trong 24 giờ tới, bão di chuyển theo hướng tây với tốc độ 20 km mỗi giờ. Vùng gần tâm bão có sóng cao 7-9 m, biển động dữ dội.

Từ chiều mai, các tỉnh miền Trung có mưa lớn, phổ biến 200-350 mm, có nơi trên 500 mm. Lũ trên sông Hương, sông Thu Bồn có thể vượt báo động ba. Vùng núi đối mặt nguy cơ lũ quét và sạt lở đất do nền đất đã ngấm nước sau đợt mưa kéo dài tuần trước.

Các địa phương ven biển đã cấm biển, kêu gọi hơn 8.000 tàu thuyền vào nơi tránh trú. Khoảng 12.000 hộ dân ở vùng trũng thấp sẽ được sơ tán đến trường học, nhà văn hóa trước trưa mai. Trên đảo Lý Sơn, ngư dân hối hả kéo lồng bè vào bờ và dùng bao cát chằng chống mái nhà.

Tại Đà Nẵng, học sinh được nghỉ học hai ngày. Hàng chục chuyến bay đến và đi từ miền Trung bị hủy hoặc lùi giờ. Các hồ thủy điện bắt đầu xả nước để dành dung tích đón lũ.

Người dân được khuyến cáo dự trữ lương thực, nước sạch và không ra đường khi bão đổ bộ, kể cả lúc gió tạm lặng.`,
  },
  {
    title: 'U23 Việt Nam ngược dòng thắng Thái Lan, vào chung kết',
    otherTitle: 'Người hâm mộ Hà Nội xuống đường ăn mừng suốt đêm',
    lead: 'Bàn thắng ở phút bù giờ giúp U23 Việt Nam hạ U23 Thái Lan 2-1 trong trận bán kết giải vô địch Đông Nam Á trên sân Mỹ Đình tối qua.',
    body: `Đội khách nhập cuộc tốt hơn và mở tỷ số ở phút 18 sau một pha phản công nhanh bên cánh trái. Trong phần còn lại của hiệp một, U23 Việt Nam kiểm soát bóng nhiều nhưng chỉ có một cú sút trúng đích trước hàng thủ năm người của đối phương.

Sau giờ nghỉ, ban huấn luyện thay liền ba cầu thủ và chuyển sang sơ đồ hai tiền đạo. Sức ép liên tục đem lại bàn gỡ ở phút 67, khi trung vệ đội trưởng bật cao đánh đầu từ quả phạt góc. Mười phút sau, U23 Thái Lan chỉ còn mười người do một hậu vệ nhận thẻ đỏ sau khi trọng tài tham khảo VAR.

Khi trận đấu tưởng như phải bước vào hiệp phụ, tiền vệ 19 tuổi vào sân thay người tung cú sút xa ấn định chiến thắng. Đây là bàn đầu tiên của anh trong màu áo đội tuyển, dù mới đá chính bốn trận tại V-League mùa này.

Gần 40.000 khán giả trên sân Mỹ Đình nán lại rất lâu sau tiếng còi mãn cuộc. Hàng nghìn người hâm mộ sau đó đổ về hồ Hoàn Kiếm ăn mừng, khiến nhiều tuyến phố trung tâm Hà Nội ùn tắc tới nửa đêm.

Ở trận chung kết tối chủ nhật, U23 Việt Nam gặp Indonesia, đội đã loại Malaysia trên chấm luân lưu. Chủ nhà sẽ vắng một tiền vệ trụ vì nhận đủ hai thẻ vàng.`,
  },
  {
    title: 'Sốt xuất huyết tăng nhanh ở TP HCM, nhiều trẻ nhập viện muộn',
    otherTitle: 'Mùa mưa đến sớm, muỗi vằn sinh sôi ở các khu nhà trọ',
    lead: 'Số ca sốt xuất huyết trong tháng qua tăng gần gấp đôi so với cùng kỳ, không ít bệnh nhi đến viện khi đã sốc vì gia đình tưởng con chỉ sốt siêu vi.',
    body: `Khoa nhiễm của các bệnh viện nhi tại TP HCM đang điều trị hơn 300 trẻ, trong đó khoảng 40 em phải hồi sức tích cực. Nhiều trường hợp bị tổn thương gan, rối loạn đông máu, phải thở máy và lọc máu.

Sốt xuất huyết là bệnh truyền nhiễm do virus Dengue gây ra, lây qua vết đốt của muỗi vằn. Người bệnh thường sốt cao đột ngột, đau đầu, nhức hốc mắt và phát ban. Giai đoạn nguy hiểm rơi vào ngày thứ ba đến thứ bảy, đúng lúc cơn sốt giảm nên nhiều người chủ quan.

Các dấu hiệu cảnh báo gồm đau bụng, nôn nhiều, chảy máu chân răng, tay chân lạnh, li bì hoặc vật vã. Khi có một trong các triệu chứng này, người bệnh cần được đưa đến bệnh viện ngay. Bác sĩ lưu ý không tự truyền dịch tại nhà, không dùng aspirin hay ibuprofen để hạ sốt vì làm tăng nguy cơ chảy máu.

Mùa mưa năm nay đến sớm, tạo điều kiện cho muỗi sinh sản. Phần lớn ổ dịch xuất hiện ở khu nhà trọ và công trường, nơi có nhiều vật dụng đọng nước. Ngành y tế đã phun hóa chất tại hơn 200 điểm nguy cơ.

Để phòng bệnh, mỗi gia đình nên dành mười phút hằng tuần diệt lăng quăng, đậy kín dụng cụ chứa nước và ngủ màn cả ban ngày. Người dân có thể đến cơ sở y tế để được tư vấn tiêm vaccine.`,
  },
  {
    title: 'Lừa đảo bằng cuộc gọi deepfake nhắm vào tài khoản ngân hàng',
    otherTitle: 'Người cao tuổi cần làm gì để giữ an toàn trên mạng xã hội',
    lead: 'Kẻ gian dùng trí tuệ nhân tạo giả khuôn mặt và giọng nói của người thân, gọi video vài giây để tạo lòng tin rồi đề nghị chuyển tiền gấp.',
    body: `Thủ đoạn thường bắt đầu bằng việc chiếm tài khoản Facebook hoặc Zalo qua một đường link giả mạo. Từ ảnh và video có sẵn trên mạng xã hội, phần mềm AI tạo ra đoạn hình ảnh giống chủ tài khoản. Cuộc gọi deepfake chỉ kéo dài chừng mười giây, hình mờ, tiếng chập chờn, rồi bị ngắt với lý do sóng yếu.

Ngay sau đó, nạn nhân nhận được tin nhắn vay tiền kèm số tài khoản ngân hàng. Tiền vừa đến nơi đã bị chia nhỏ, chuyển qua nhiều tài khoản trung gian hoặc đổi sang tiền mã hóa nên rất khó thu hồi. Người cao tuổi có con cháu ở xa là nhóm dễ bị lừa nhất.

Một biến thể khác là mạo danh nhân viên dịch vụ công, hướng dẫn cài ứng dụng chứa mã độc lên điện thoại Android. Khi được cấp quyền trợ năng, ứng dụng có thể đọc mã OTP, lấy dữ liệu cá nhân và điều khiển thiết bị từ xa.

Giới an ninh mạng nhận định xác thực sinh trắc học giúp giảm số tài khoản rác, song không ngăn được trường hợp nạn nhân tự tay chuyển tiền. Cách phòng tránh đơn giản nhất là tắt máy và gọi lại bằng số điện thoại đã lưu.

Người dùng cũng nên bật xác thực hai lớp, hạn chế đăng công khai video có giọng nói. Nếu đã chuyển tiền, cần báo ngay cho ngân hàng và cơ quan công an.`,
  },
]
