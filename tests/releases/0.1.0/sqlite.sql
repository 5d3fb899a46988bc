BEGIN TRANSACTION;
CREATE TABLE account_links (
	token_hash TEXT NOT NULL, 
	email TEXT, 
	expires_at DATETIME NOT NULL, purpose TEXT DEFAULT 'password' NOT NULL, shown_to TEXT, 
	CONSTRAINT pk_account_links PRIMARY KEY (token_hash)
);
CREATE TABLE activity (
	serial INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	card_id TEXT, 
	at DATETIME NOT NULL, 
	person_id TEXT NOT NULL, 
	who TEXT NOT NULL, 
	connection_id TEXT, 
	via TEXT, 
	by_assistant BOOLEAN NOT NULL, 
	type TEXT NOT NULL, 
	action TEXT NOT NULL, 
	"before" JSON NOT NULL, 
	"after" JSON NOT NULL, 
	touched JSON NOT NULL, 
	undo JSON, run TEXT, undoes BIGINT, imported BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_activity PRIMARY KEY (serial), 
	CONSTRAINT fk_activity_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_activity_board_id_seq UNIQUE (board_id, seq)
);
INSERT INTO "activity" VALUES(1,'b_jemwgh7mjmvtx',1,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_jemwgh7mjmvtx:archived"]','{"operation": "archive_board", "arguments": {"board": "b_jemwgh7mjmvtx"}}','run_ihepmnpnpynou',NULL,0);
INSERT INTO "activity" VALUES(2,'b_jemwgh7mjmvtx',2,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_srho5bujyglbx:core"]','{"operation": "remove_member", "arguments": {"board": "b_jemwgh7mjmvtx", "email": "designer@sample.invalid"}}','run_ftkcdxpxnqfli',NULL,0);
INSERT INTO "activity" VALUES(3,'b_jemwgh7mjmvtx',3,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_qptz2yswp3ixd:core"]','{"operation": "remove_member", "arguments": {"board": "b_jemwgh7mjmvtx", "email": "engineer@sample.invalid"}}','run_6xq256k63cewb',NULL,0);
INSERT INTO "activity" VALUES(4,'b_jemwgh7mjmvtx',4,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_m66f5vyt2ibqw:core"]','{"operation": "remove_member", "arguments": {"board": "b_jemwgh7mjmvtx", "email": "writer@sample.invalid"}}','run_24ilrn267paoa',NULL,0);
INSERT INTO "activity" VALUES(5,'b_jemwgh7mjmvtx',5,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_czewprbmx4dle", "name": "Review", "done": false}','["l_czewprbmx4dle:archived"]','{"operation": "archive_list", "arguments": {"board": "b_jemwgh7mjmvtx", "list_name": "l_czewprbmx4dle"}}','run_4alyqbxqprmnd',NULL,0);
INSERT INTO "activity" VALUES(6,'b_jemwgh7mjmvtx',6,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_czewprbmx4dle"}','["l_czewprbmx4dle:place"]','{"operation": "move_list", "arguments": {"board": "b_jemwgh7mjmvtx", "list_name": "l_czewprbmx4dle", "before": null}}','run_yjmu4lftalysi',NULL,0);
INSERT INTO "activity" VALUES(7,'b_jemwgh7mjmvtx',7,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_3u4zra4akct2t:core"]','{"operation": "remove_label", "arguments": {"board": "b_jemwgh7mjmvtx", "label": "design"}}','run_zot37y4agczrq',NULL,0);
INSERT INTO "activity" VALUES(8,'b_jemwgh7mjmvtx',8,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_udya6oapnbzii:core"]','{"operation": "remove_label", "arguments": {"board": "b_jemwgh7mjmvtx", "label": "content"}}','run_dq27odf7w56im',NULL,0);
INSERT INTO "activity" VALUES(9,'b_jemwgh7mjmvtx',9,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_x47njxlikklwu:core"]','{"operation": "remove_label", "arguments": {"board": "b_jemwgh7mjmvtx", "label": "engineering"}}','run_axlilkkj4hj7y',NULL,0);
INSERT INTO "activity" VALUES(10,'b_jemwgh7mjmvtx',10,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_r7zweajbovyxa:core"]','{"operation": "remove_label", "arguments": {"board": "b_jemwgh7mjmvtx", "label": "bug"}}','run_uqr7nffhlv2cz',NULL,0);
INSERT INTO "activity" VALUES(11,'b_jemwgh7mjmvtx',11,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_42n3lwuu3ggc5:core"]','{"operation": "remove_label", "arguments": {"board": "b_jemwgh7mjmvtx", "label": "launch"}}','run_ns3hpjj2wkrll',NULL,0);
INSERT INTO "activity" VALUES(12,'b_jemwgh7mjmvtx',12,'c_bvmy4thbflu6r','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_wvgtdp5grk3bh", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','["c_bvmy4thbflu6r:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_bvmy4thbflu6r"}}','run_en277u74xftjr',NULL,0);
INSERT INTO "activity" VALUES(13,'b_jemwgh7mjmvtx',13,'c_xempuvr2stjz4','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_wvgtdp5grk3bh", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','["c_xempuvr2stjz4:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xempuvr2stjz4"}}','run_h4qugainls7dm',NULL,0);
INSERT INTO "activity" VALUES(14,'b_jemwgh7mjmvtx',14,'c_pgoq265rgnrdy','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_wvgtdp5grk3bh", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','["c_pgoq265rgnrdy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_pgoq265rgnrdy"}}','run_pskcb73ekgdun',NULL,0);
INSERT INTO "activity" VALUES(15,'b_jemwgh7mjmvtx',15,'c_3frdkfh5iuq5h','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_wvgtdp5grk3bh", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_3frdkfh5iuq5h:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_3frdkfh5iuq5h"}}','run_uelwp5nxm74yt',NULL,0);
INSERT INTO "activity" VALUES(16,'b_jemwgh7mjmvtx',16,'c_ujai3dpqfu5rj','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_wvgtdp5grk3bh", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_ujai3dpqfu5rj:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_ujai3dpqfu5rj"}}','run_kb4kcbkaxhkqk',NULL,0);
INSERT INTO "activity" VALUES(17,'b_jemwgh7mjmvtx',17,'c_xygmeotq4la3q','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_wvgtdp5grk3bh", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_xygmeotq4la3q:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xygmeotq4la3q"}}','run_fcygflk56vcob',NULL,0);
INSERT INTO "activity" VALUES(18,'b_jemwgh7mjmvtx',18,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_wvgtdp5grk3bh", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_75h76wwbvl7ly:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_75h76wwbvl7ly"}}','run_y7anw6ntqlzkn',NULL,0);
INSERT INTO "activity" VALUES(19,'b_jemwgh7mjmvtx',19,'c_rppw6s66g2i5y','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_wvgtdp5grk3bh", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','["c_rppw6s66g2i5y:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_rppw6s66g2i5y"}}','run_ryetrgmi6hvh6',NULL,0);
INSERT INTO "activity" VALUES(20,'b_jemwgh7mjmvtx',20,'c_pijscvlbvvoun','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_wvgtdp5grk3bh", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_pijscvlbvvoun:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_pijscvlbvvoun"}}','run_6i43kgxtjpdxv',NULL,0);
INSERT INTO "activity" VALUES(21,'b_jemwgh7mjmvtx',21,'c_bnuq4qlq7vrma','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_wvgtdp5grk3bh", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','["c_bnuq4qlq7vrma:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_bnuq4qlq7vrma"}}','run_juopwbyfh72mr',NULL,0);
INSERT INTO "activity" VALUES(22,'b_jemwgh7mjmvtx',22,'c_2dlruf3zwv6jl','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_wvgtdp5grk3bh", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_2dlruf3zwv6jl:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_2dlruf3zwv6jl"}}','run_hwcsny5qqdfn5',NULL,0);
INSERT INTO "activity" VALUES(23,'b_jemwgh7mjmvtx',23,'c_sfcoxxxhznvsf','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_wvgtdp5grk3bh", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_sfcoxxxhznvsf:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_sfcoxxxhznvsf"}}','run_hosuzhnbgjqwr',NULL,0);
INSERT INTO "activity" VALUES(24,'b_jemwgh7mjmvtx',24,'c_uxp5jgy7x34du','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_wvgtdp5grk3bh", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_uxp5jgy7x34du:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_uxp5jgy7x34du"}}','run_v22ogt5ggvvid',NULL,0);
INSERT INTO "activity" VALUES(25,'b_jemwgh7mjmvtx',25,'c_qf77fm2roxfzl','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_wvgtdp5grk3bh", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_qf77fm2roxfzl:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_qf77fm2roxfzl"}}','run_y7cm4gysrdshe',NULL,0);
INSERT INTO "activity" VALUES(26,'b_jemwgh7mjmvtx',26,'c_daj54b4u54s3z','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_wvgtdp5grk3bh", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_daj54b4u54s3z:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_daj54b4u54s3z"}}','run_smyxz4ol6wsse',NULL,0);
INSERT INTO "activity" VALUES(27,'b_jemwgh7mjmvtx',27,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_prk3b6q3fofs5", "list": "Doing", "done": false}','["c_75h76wwbvl7ly:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_75h76wwbvl7ly", "list_name": "l_wvgtdp5grk3bh", "before": "c_rppw6s66g2i5y"}}','run_hrrjpgyic2yij',NULL,0);
INSERT INTO "activity" VALUES(28,'b_jemwgh7mjmvtx',28,'c_rppw6s66g2i5y','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_prk3b6q3fofs5", "list": "Doing", "done": false}','["c_rppw6s66g2i5y:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_rppw6s66g2i5y", "list_name": "l_wvgtdp5grk3bh", "before": "c_pijscvlbvvoun"}}','run_fzinurjbpnmf4',NULL,0);
INSERT INTO "activity" VALUES(29,'b_jemwgh7mjmvtx',29,'c_pijscvlbvvoun','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_prk3b6q3fofs5", "list": "Doing", "done": false}','["c_pijscvlbvvoun:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_pijscvlbvvoun", "list_name": "l_wvgtdp5grk3bh", "before": "c_bnuq4qlq7vrma"}}','run_dqjis7lnm6acr',NULL,0);
INSERT INTO "activity" VALUES(30,'b_jemwgh7mjmvtx',30,'c_bnuq4qlq7vrma','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_czewprbmx4dle", "list": "Review", "done": false}','["c_bnuq4qlq7vrma:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_bnuq4qlq7vrma", "list_name": "l_wvgtdp5grk3bh", "before": "c_2dlruf3zwv6jl"}}','run_xmhk7nt73swgh',NULL,0);
INSERT INTO "activity" VALUES(31,'b_jemwgh7mjmvtx',31,'c_2dlruf3zwv6jl','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_czewprbmx4dle", "list": "Review", "done": false}','["c_2dlruf3zwv6jl:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_2dlruf3zwv6jl", "list_name": "l_wvgtdp5grk3bh", "before": "c_sfcoxxxhznvsf"}}','run_xuw3vjoq5qoiu',NULL,0);
INSERT INTO "activity" VALUES(32,'b_jemwgh7mjmvtx',32,'c_sfcoxxxhznvsf','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_btwqo7weazqr6", "list": "Done", "done": true}','["c_sfcoxxxhznvsf:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_sfcoxxxhznvsf", "list_name": "l_wvgtdp5grk3bh", "before": "c_uxp5jgy7x34du"}}','run_tb2ws4b3u3oap',NULL,0);
INSERT INTO "activity" VALUES(33,'b_jemwgh7mjmvtx',33,'c_uxp5jgy7x34du','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_btwqo7weazqr6", "list": "Done", "done": true}','["c_uxp5jgy7x34du:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_uxp5jgy7x34du", "list_name": "l_wvgtdp5grk3bh", "before": "c_qf77fm2roxfzl"}}','run_xy4olsehhydf6',NULL,0);
INSERT INTO "activity" VALUES(34,'b_jemwgh7mjmvtx',34,'c_qf77fm2roxfzl','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_btwqo7weazqr6", "list": "Done", "done": true}','["c_qf77fm2roxfzl:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_qf77fm2roxfzl", "list_name": "l_wvgtdp5grk3bh", "before": "c_daj54b4u54s3z"}}','run_vyincpstlqai4',NULL,0);
INSERT INTO "activity" VALUES(35,'b_jemwgh7mjmvtx',35,'c_daj54b4u54s3z','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false, "archived": false}','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false, "archived": true}','["c_daj54b4u54s3z:archived"]','{"operation": "restore_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_daj54b4u54s3z"}}','run_j7rrxbty6yodc',NULL,0);
INSERT INTO "activity" VALUES(36,'b_jemwgh7mjmvtx',36,'c_xempuvr2stjz4','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_mk445o6iy3hb7", "text": "Back up the old site", "done": true}, {"id": "r_7wya4bhh3euup", "text": "Point the domain at the new server", "done": false}, {"id": "r_m2lrand6miqho", "text": "Try a sign-up", "done": false}]}','["c_xempuvr2stjz4:checklist.r_mk445o6iy3hb7", "c_xempuvr2stjz4:checklist.r_7wya4bhh3euup", "c_xempuvr2stjz4:checklist.r_m2lrand6miqho"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xempuvr2stjz4", "items": [], "remove": ["r_mk445o6iy3hb7", "r_7wya4bhh3euup", "r_m2lrand6miqho"]}}','run_wfpspq6myjjgd',NULL,0);
INSERT INTO "activity" VALUES(37,'b_jemwgh7mjmvtx',37,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_kwnynaw5hkqgm", "text": "Sketch the three plans", "done": true}, {"id": "r_zcwqd7lgvwx6p", "text": "Wide layout", "done": true}, {"id": "r_pngvbmrl5ftqj", "text": "Phone layout", "done": false}, {"id": "r_cg6mkuxz24wpi", "text": "Dark theme", "done": false}]}','["c_75h76wwbvl7ly:checklist.r_kwnynaw5hkqgm", "c_75h76wwbvl7ly:checklist.r_zcwqd7lgvwx6p", "c_75h76wwbvl7ly:checklist.r_pngvbmrl5ftqj", "c_75h76wwbvl7ly:checklist.r_cg6mkuxz24wpi"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_75h76wwbvl7ly", "items": [], "remove": ["r_kwnynaw5hkqgm", "r_zcwqd7lgvwx6p", "r_pngvbmrl5ftqj", "r_cg6mkuxz24wpi"]}}','run_pdh3nffnkoqg5',NULL,0);
INSERT INTO "activity" VALUES(38,'b_jemwgh7mjmvtx',38,'c_uxp5jgy7x34du','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_xnbmmkn26cuos", "text": "Order the server", "done": true}, {"id": "r_3iezcv4m53oo6", "text": "Deploy on each push", "done": true}]}','["c_uxp5jgy7x34du:checklist.r_xnbmmkn26cuos", "c_uxp5jgy7x34du:checklist.r_3iezcv4m53oo6"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_uxp5jgy7x34du", "items": [], "remove": ["r_xnbmmkn26cuos", "r_3iezcv4m53oo6"]}}','run_3exaac66rq37q',NULL,0);
INSERT INTO "activity" VALUES(39,'b_jemwgh7mjmvtx',39,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_njwgzf24lkwgk"}','["c_75h76wwbvl7ly:attachment.r_njwgzf24lkwgk"]','{"operation": "remove_attachment", "arguments": {"board": "b_jemwgh7mjmvtx", "attachment": "r_njwgzf24lkwgk"}}','run_mvv74bj27yb64',NULL,0);
INSERT INTO "activity" VALUES(40,'b_jemwgh7mjmvtx',40,'c_pgoq265rgnrdy','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_75h76wwbvl7ly"}','["c_pgoq265rgnrdy:blocker.c_75h76wwbvl7ly"]','{"operation": "remove_blocker", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_pgoq265rgnrdy", "blocked_by": "c_75h76wwbvl7ly"}}','run_nrrh2kgn6qvf5',NULL,0);
INSERT INTO "activity" VALUES(41,'b_jemwgh7mjmvtx',41,'c_xempuvr2stjz4','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_rppw6s66g2i5y"}','["c_xempuvr2stjz4:blocker.c_rppw6s66g2i5y"]','{"operation": "remove_blocker", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xempuvr2stjz4", "blocked_by": "c_rppw6s66g2i5y"}}','run_hvkcdxmlomxqi',NULL,0);
INSERT INTO "activity" VALUES(42,'b_jemwgh7mjmvtx',42,'c_xempuvr2stjz4','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_bnuq4qlq7vrma"}','["c_xempuvr2stjz4:blocker.c_bnuq4qlq7vrma"]','{"operation": "remove_blocker", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xempuvr2stjz4", "blocked_by": "c_bnuq4qlq7vrma"}}','run_py5gdzrcgmbso',NULL,0);
INSERT INTO "activity" VALUES(43,'b_jemwgh7mjmvtx',43,'c_xempuvr2stjz4','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_3frdkfh5iuq5h"}','["c_xempuvr2stjz4:blocker.c_3frdkfh5iuq5h"]','{"operation": "remove_blocker", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xempuvr2stjz4", "blocked_by": "c_3frdkfh5iuq5h"}}','run_zjzl7fyllzq3h',NULL,0);
INSERT INTO "activity" VALUES(44,'b_jemwgh7mjmvtx',44,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_27d5fjzjglolj", "mentioned": [], "commenters": []}','["c_75h76wwbvl7ly:comment.r_27d5fjzjglolj"]','{"operation": "delete_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "comment": "r_27d5fjzjglolj"}}','run_5oztjjnahs5ly',NULL,0);
INSERT INTO "activity" VALUES(45,'b_jemwgh7mjmvtx',45,'c_75h76wwbvl7ly','2027-03-12 09:00:00.000000','p_srho5bujyglbx','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_plzdtsz2xy2qi", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_75h76wwbvl7ly:comment.r_plzdtsz2xy2qi"]','{"operation": "delete_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "comment": "r_plzdtsz2xy2qi"}}','run_tnu2522pu2e2u',NULL,0);
INSERT INTO "activity" VALUES(46,'b_jemwgh7mjmvtx',46,'c_rppw6s66g2i5y','2027-03-12 09:00:00.000000','p_qptz2yswp3ixd','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_obbb44c3ycaam", "mentioned": [], "commenters": []}','["c_rppw6s66g2i5y:comment.r_obbb44c3ycaam"]','{"operation": "delete_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "comment": "r_obbb44c3ycaam"}}','run_6scqp4ve6ellk',NULL,0);
INSERT INTO "activity" VALUES(47,'b_jemwgh7mjmvtx',47,'c_bnuq4qlq7vrma','2027-03-12 09:00:00.000000','p_m66f5vyt2ibqw','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_xxb4fypiolnj4", "mentioned": ["ann@otter.test"], "commenters": []}','["c_bnuq4qlq7vrma:comment.r_xxb4fypiolnj4"]','{"operation": "delete_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "comment": "r_xxb4fypiolnj4"}}','run_m53cljmmujpxj',NULL,0);
INSERT INTO "activity" VALUES(48,'b_jemwgh7mjmvtx',48,'c_xygmeotq4la3q','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_xygmeotq4la3q:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xygmeotq4la3q", "assignees": []}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(49,'b_jemwgh7mjmvtx',49,'c_xygmeotq4la3q','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_xygmeotq4la3q:labels"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xygmeotq4la3q", "labels": []}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(50,'b_jemwgh7mjmvtx',50,'c_xygmeotq4la3q','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_wvgtdp5grk3bh", "list": "To do", "done": false}','{"list_id": "l_prk3b6q3fofs5", "list": "Doing", "done": false}','["c_xygmeotq4la3q:place"]','{"operation": "move_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_xygmeotq4la3q", "list_name": "l_wvgtdp5grk3bh", "before": "c_daj54b4u54s3z"}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(51,'b_jemwgh7mjmvtx',51,'c_ujai3dpqfu5rj','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_ujai3dpqfu5rj:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_ujai3dpqfu5rj", "due_date": null}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(52,'b_jemwgh7mjmvtx',52,'c_ujai3dpqfu5rj','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_ujai3dpqfu5rj:labels"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_ujai3dpqfu5rj", "labels": []}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(53,'b_jemwgh7mjmvtx',53,'c_7sihtq2pq6zzo','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_kh7nhyrit2lbv','Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_wvgtdp5grk3bh", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','["c_7sihtq2pq6zzo:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_7sihtq2pq6zzo"}}','calls_4bo4ldcezhzjq',NULL,0);
INSERT INTO "activity" VALUES(54,'b_jemwgh7mjmvtx',54,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Board in the chat on','{}','{"name": "board_app", "enabled": true}','["b_jemwgh7mjmvtx:plugin.board_app"]','{"operation": "set_plugin", "arguments": {"board": "b_jemwgh7mjmvtx", "name": "board_app", "enabled": false}}','run_6lns7qx25licw',NULL,0);
INSERT INTO "activity" VALUES(55,'b_jemwgh7mjmvtx',55,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_jemwgh7mjmvtx:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_jemwgh7mjmvtx", "name": "webhooks", "enabled": false}}','run_pako4lp33s4vh',NULL,0);
INSERT INTO "activity" VALUES(56,'b_jemwgh7mjmvtx',56,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_jemwgh7mjmvtx:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_jemwgh7mjmvtx", "name": "wip_limits", "enabled": false}}','run_ww4dqj3yfb3xa',NULL,0);
INSERT INTO "activity" VALUES(57,'b_jemwgh7mjmvtx',57,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_axu7evbhqasg7:core"]','{"operation": "remove_member", "arguments": {"board": "b_jemwgh7mjmvtx", "email": "bo@otter.test"}}','run_jdzz2r4nljbqg',NULL,0);
INSERT INTO "activity" VALUES(58,'b_jemwgh7mjmvtx',58,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_jemwgh7mjmvtx:core"]',NULL,'run_mbecsd5sx6k7d',NULL,0);
INSERT INTO "activity" VALUES(59,'b_jemwgh7mjmvtx',59,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_6jar47uyh4gm3"}','["b_jemwgh7mjmvtx:webhook.r_6jar47uyh4gm3"]','{"operation": "remove_webhook", "arguments": {"board": "b_jemwgh7mjmvtx", "webhook": "r_6jar47uyh4gm3"}}','run_dqp7pfok2lotn',NULL,0);
INSERT INTO "activity" VALUES(60,'b_jemwgh7mjmvtx',60,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_prk3b6q3fofs5", "limit": null}','{"list_id": "l_prk3b6q3fofs5", "limit": 20}','["l_prk3b6q3fofs5:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_jemwgh7mjmvtx", "list_name": "l_prk3b6q3fofs5"}}','run_47vfoztw3s4uu',NULL,0);
INSERT INTO "activity" VALUES(61,'b_jemwgh7mjmvtx',61,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_wvgtdp5grk3bh", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','["c_yrr3zqaxa4xej:archived"]','{"operation": "archive_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_yrr3zqaxa4xej"}}','run_uflgomnhp3wxd',NULL,0);
INSERT INTO "activity" VALUES(62,'b_jemwgh7mjmvtx',62,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_axu7evbhqasg7','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_i5qz4txbuihow", "mentioned": ["ann@otter.test"], "commenters": []}','["c_yrr3zqaxa4xej:comment.r_i5qz4txbuihow"]','{"operation": "delete_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "comment": "r_i5qz4txbuihow"}}','run_g3cig5xl6vobj',NULL,0);
INSERT INTO "activity" VALUES(63,'b_jemwgh7mjmvtx',63,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_axu7evbhqasg7','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_i5qz4txbuihow", "mentioned": []}','["c_yrr3zqaxa4xej:comment.r_i5qz4txbuihow"]','{"operation": "restore_comment", "arguments": {"board": "b_jemwgh7mjmvtx", "version": "r_wczn2timqok3q"}}','run_xu7mwn4zxlklt',NULL,0);
INSERT INTO "activity" VALUES(64,'b_jemwgh7mjmvtx',64,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_it6g36mp4cq7y"}','["c_yrr3zqaxa4xej:attachment.r_it6g36mp4cq7y"]','{"operation": "remove_attachment", "arguments": {"board": "b_jemwgh7mjmvtx", "attachment": "r_it6g36mp4cq7y"}}','run_heyi7q2yxnlvf',NULL,0);
INSERT INTO "activity" VALUES(65,'b_jemwgh7mjmvtx',65,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_eplqehwcm36ys"}','["c_yrr3zqaxa4xej:attachment.r_eplqehwcm36ys"]','{"operation": "remove_attachment", "arguments": {"board": "b_jemwgh7mjmvtx", "attachment": "r_eplqehwcm36ys"}}','run_3ygqlijf5zd4l',NULL,0);
INSERT INTO "activity" VALUES(66,'b_jemwgh7mjmvtx',66,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_umvwa7ihc7rce"}','["c_yrr3zqaxa4xej:attachment.r_umvwa7ihc7rce"]','{"operation": "remove_attachment", "arguments": {"board": "b_jemwgh7mjmvtx", "attachment": "r_umvwa7ihc7rce"}}','run_tiymrw5ke52zd',NULL,0);
INSERT INTO "activity" VALUES(67,'b_jemwgh7mjmvtx',67,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_umvwa7ihc7rce"}','{}','["c_yrr3zqaxa4xej:attachment.r_umvwa7ihc7rce"]','{"operation": "restore_attachment", "arguments": {"board": "b_jemwgh7mjmvtx", "attachment": "r_umvwa7ihc7rce"}}','run_j5q2b3wgbr6js',NULL,0);
INSERT INTO "activity" VALUES(68,'b_jemwgh7mjmvtx',68,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_vux3chkpkdxwc", "text": "Draft", "done": false}, {"id": "r_kf75rbxdkvd7k", "text": "Send", "done": false}]}','["c_yrr3zqaxa4xej:checklist.r_vux3chkpkdxwc", "c_yrr3zqaxa4xej:checklist.r_kf75rbxdkvd7k"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_yrr3zqaxa4xej", "items": [], "remove": ["r_vux3chkpkdxwc", "r_kf75rbxdkvd7k"]}}','run_ag2z4utckfaij',NULL,0);
INSERT INTO "activity" VALUES(69,'b_jemwgh7mjmvtx',69,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','["c_yrr3zqaxa4xej:done"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_yrr3zqaxa4xej", "done": false}}','run_cr5kjoxj3tg7p',NULL,0);
INSERT INTO "activity" VALUES(70,'b_jemwgh7mjmvtx',70,'c_bvmy4thbflu6r','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test','k_q6u3mwddg27o4','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_bvmy4thbflu6r:claims"]','{"operation": "release_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_bvmy4thbflu6r", "unassign": false}}','calls_3wsmw6uau2dh2',NULL,0);
INSERT INTO "activity" VALUES(71,'b_djqxctrp65fhi',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(72,'b_djqxctrp65fhi',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(73,'b_djqxctrp65fhi',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(74,'b_djqxctrp65fhi',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(75,'b_djqxctrp65fhi',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_m4azkxuihvuqd", "name": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(76,'b_djqxctrp65fhi',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_m4azkxuihvuqd"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(77,'b_djqxctrp65fhi',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(78,'b_djqxctrp65fhi',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(79,'b_djqxctrp65fhi',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(80,'b_djqxctrp65fhi',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(81,'b_djqxctrp65fhi',11,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(82,'b_djqxctrp65fhi',12,'c_2dptl7d3o5q7p','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_3g6dw2v4whv7f", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(83,'b_djqxctrp65fhi',13,'c_2eo3wiceqqkah','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_3g6dw2v4whv7f", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(84,'b_djqxctrp65fhi',14,'c_2miyruipqwaf2','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_3g6dw2v4whv7f", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(85,'b_djqxctrp65fhi',15,'c_3bhffhioh6d3e','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_3g6dw2v4whv7f", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(86,'b_djqxctrp65fhi',16,'c_3pdocaaus34z5','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_3g6dw2v4whv7f", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(87,'b_djqxctrp65fhi',17,'c_m5eqvvsadgmyz','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_3g6dw2v4whv7f", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(88,'b_djqxctrp65fhi',18,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_3g6dw2v4whv7f", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(89,'b_djqxctrp65fhi',19,'c_k4seb4skr7zcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_3g6dw2v4whv7f", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(90,'b_djqxctrp65fhi',20,'c_lhajejzwpm3u4','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_3g6dw2v4whv7f", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(91,'b_djqxctrp65fhi',21,'c_m5tkajspaijnw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_3g6dw2v4whv7f", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(92,'b_djqxctrp65fhi',22,'c_ogfcneetoospc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_3g6dw2v4whv7f", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(93,'b_djqxctrp65fhi',23,'c_povfz4lahbmyb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_3g6dw2v4whv7f", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(94,'b_djqxctrp65fhi',24,'c_t5vmyl6upmfx7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_3g6dw2v4whv7f", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(95,'b_djqxctrp65fhi',25,'c_w2xlyrrnlht26','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_3g6dw2v4whv7f", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(96,'b_djqxctrp65fhi',26,'c_6tk2dolo2vtij','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_3g6dw2v4whv7f", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(97,'b_djqxctrp65fhi',27,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_fo5mbeisudtlp", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(98,'b_djqxctrp65fhi',28,'c_k4seb4skr7zcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_fo5mbeisudtlp", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(99,'b_djqxctrp65fhi',29,'c_lhajejzwpm3u4','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_fo5mbeisudtlp", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(100,'b_djqxctrp65fhi',30,'c_m5tkajspaijnw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_m4azkxuihvuqd", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(101,'b_djqxctrp65fhi',31,'c_ogfcneetoospc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_m4azkxuihvuqd", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(102,'b_djqxctrp65fhi',32,'c_povfz4lahbmyb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_skmp425fq47qn", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(103,'b_djqxctrp65fhi',33,'c_t5vmyl6upmfx7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_skmp425fq47qn", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(104,'b_djqxctrp65fhi',34,'c_w2xlyrrnlht26','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_skmp425fq47qn", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(105,'b_djqxctrp65fhi',35,'c_6tk2dolo2vtij','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false, "archived": false}','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false, "archived": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(106,'b_djqxctrp65fhi',36,'c_2eo3wiceqqkah','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_53xqzqauv3hlx", "text": "Back up the old site", "done": true}, {"id": "r_27no4ppfta5n7", "text": "Point the domain at the new server", "done": false}, {"id": "r_3sdalzxaihscc", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(107,'b_djqxctrp65fhi',37,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_cwy2oxu3wr7pz", "text": "Sketch the three plans", "done": true}, {"id": "r_konjf32opu7sc", "text": "Wide layout", "done": true}, {"id": "r_gtcjohcwqzfc4", "text": "Phone layout", "done": false}, {"id": "r_ccvsmrkxkyjxh", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(108,'b_djqxctrp65fhi',38,'c_t5vmyl6upmfx7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_znchi2hsik6un", "text": "Order the server", "done": true}, {"id": "r_rmiztlie5wc65", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(109,'b_djqxctrp65fhi',39,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_yaxkbyxy5pe6k"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(110,'b_djqxctrp65fhi',40,'c_2miyruipqwaf2','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_h5y53u6fn3hkv"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(111,'b_djqxctrp65fhi',41,'c_2eo3wiceqqkah','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_k4seb4skr7zcj"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(112,'b_djqxctrp65fhi',42,'c_2eo3wiceqqkah','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_m5tkajspaijnw"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(113,'b_djqxctrp65fhi',43,'c_2eo3wiceqqkah','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_3bhffhioh6d3e"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(114,'b_djqxctrp65fhi',44,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_b5gbw6sna7tzn", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(115,'b_djqxctrp65fhi',45,'c_h5y53u6fn3hkv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_rgegevvgtprmy", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(116,'b_djqxctrp65fhi',46,'c_k4seb4skr7zcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_m7djasjl2jucx", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(117,'b_djqxctrp65fhi',47,'c_m5tkajspaijnw','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_vuv7gkczbzd7l", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(118,'b_djqxctrp65fhi',48,'c_m5eqvvsadgmyz','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(119,'b_djqxctrp65fhi',49,'c_m5eqvvsadgmyz','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(120,'b_djqxctrp65fhi',50,'c_m5eqvvsadgmyz','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_3g6dw2v4whv7f", "list": "To do", "done": false}','{"list_id": "l_fo5mbeisudtlp", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(121,'b_djqxctrp65fhi',51,'c_3pdocaaus34z5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(122,'b_djqxctrp65fhi',52,'c_3pdocaaus34z5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(123,'b_djqxctrp65fhi',53,'c_eyvetdfvel5nx','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_3g6dw2v4whv7f", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(124,'b_djqxctrp65fhi',54,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Board in the chat on','{}','{"name": "board_app", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(125,'b_djqxctrp65fhi',55,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(126,'b_djqxctrp65fhi',56,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(127,'b_djqxctrp65fhi',57,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(128,'b_djqxctrp65fhi',58,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(129,'b_djqxctrp65fhi',59,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_7stnlly6db6lc"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(130,'b_djqxctrp65fhi',60,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_fo5mbeisudtlp", "limit": null}','{"list_id": "l_fo5mbeisudtlp", "limit": 20}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(131,'b_djqxctrp65fhi',61,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_3g6dw2v4whv7f", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(132,'b_djqxctrp65fhi',62,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_hmqp2ogn3desl", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(133,'b_djqxctrp65fhi',63,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_hmqp2ogn3desl", "mentioned": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(134,'b_djqxctrp65fhi',64,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_jee5e6wkjq6dd"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(135,'b_djqxctrp65fhi',65,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_2nz3cyhhtvxpe"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(136,'b_djqxctrp65fhi',66,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_2r34g37ecly7h"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(137,'b_djqxctrp65fhi',67,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_2r34g37ecly7h"}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(138,'b_djqxctrp65fhi',68,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_bheyeu6skx5ce", "text": "Draft", "done": false}, {"id": "r_ac26heg6p2hkr", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(139,'b_djqxctrp65fhi',69,'c_gylc44w76b7ph','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(140,'b_djqxctrp65fhi',70,'c_2dptl7d3o5q7p','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(141,'b_djqxctrp65fhi',71,NULL,'2027-03-12 09:00:00.000000','p_axu7evbhqasg7','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0);
INSERT INTO "activity" VALUES(142,'b_jemwgh7mjmvtx',71,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true}','{"done": false}','["c_yrr3zqaxa4xej:done"]','{"operation": "edit_card", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_yrr3zqaxa4xej", "done": true}}','run_i6ckzncfh24q7',NULL,0);
INSERT INTO "activity" VALUES(143,'b_jemwgh7mjmvtx',72,'c_yrr3zqaxa4xej','2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_bvmy4thbflu6r"}','["c_yrr3zqaxa4xej:blocker.c_bvmy4thbflu6r"]','{"operation": "remove_blocker", "arguments": {"board": "b_jemwgh7mjmvtx", "card": "c_yrr3zqaxa4xej", "blocked_by": "c_bvmy4thbflu6r"}}','run_txw37z2mjsbca',NULL,0);
INSERT INTO "activity" VALUES(144,'b_jemwgh7mjmvtx',73,NULL,'2027-03-12 09:00:00.000000','p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_jemwgh7mjmvtx:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_jemwgh7mjmvtx", "rule": "write"}}','run_gkrcscidermrt',NULL,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE alembic_version_ai_extras (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_ai_extras_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_ai_extras" VALUES('0001');
CREATE TABLE alembic_version_attachments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_attachments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_attachments" VALUES('0001');
CREATE TABLE alembic_version_blockers (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_blockers_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_blockers" VALUES('0001');
CREATE TABLE alembic_version_checklists (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_checklists_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_checklists" VALUES('0001');
CREATE TABLE alembic_version_claims (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_claims_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_claims" VALUES('0001_c9b40c');
CREATE TABLE alembic_version_comments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_comments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_comments" VALUES('0001');
CREATE TABLE alembic_version_notifications (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_notifications_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_notifications" VALUES('0001');
CREATE TABLE alembic_version_webhooks (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_webhooks_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_webhooks" VALUES('0001');
CREATE TABLE alembic_version_wip_limits (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_wip_limits_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_wip_limits" VALUES('0001');
CREATE TABLE approvals (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	by_assistant BOOLEAN NOT NULL, 
	board_id TEXT, 
	operation TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	idempotency_key TEXT, 
	status TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	question JSON NOT NULL, 
	call JSON, 
	progress JSON, 
	relayed JSON, 
	outcome JSON, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_approvals PRIMARY KEY (id), 
	CONSTRAINT fk_approvals_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approvals_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE
);
INSERT INTO "approvals" VALUES('a_tgpdn27sylnge','p_qjnpqqcog7zqa','k_q6u3mwddg27o4',1,'b_jemwgh7mjmvtx','add_card','4e2e9ecd092f35bb68949136442088d66b3eb7e799694cff3e3ff9ac351861de',NULL,'pending',1,'{"key": "6ca3e3292afddf51157c5e2755806acf2ccf296784fb2465fa9b088e7f695ae7", "asks": ["Add a card, last in its list (by default the first list)."], "board_id": "b_jemwgh7mjmvtx", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to To do"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_jemwgh7mjmvtx", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_jemwgh7mjmvtx"}, "paused": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000');
CREATE TABLE attachments_attachment (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT, 
	created_at DATETIME NOT NULL, 
	size INTEGER, 
	media_type TEXT, 
	content BLOB, 
	CONSTRAINT pk_attachments_attachment PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_attachment_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_attachment_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_attachment" VALUES('r_njwgzf24lkwgk','c_75h76wwbvl7ly','p_srho5bujyglbx','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
INSERT INTO "attachments_attachment" VALUES('r_it6g36mp4cq7y','c_yrr3zqaxa4xej','p_qjnpqqcog7zqa','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
INSERT INTO "attachments_attachment" VALUES('r_eplqehwcm36ys','c_yrr3zqaxa4xej','p_qjnpqqcog7zqa','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_2nz3cyhhtvxpe','c_gylc44w76b7ph','p_2dzhhb3unn4sd','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_jee5e6wkjq6dd','c_gylc44w76b7ph','p_2dzhhb3unn4sd','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
INSERT INTO "attachments_attachment" VALUES('r_yaxkbyxy5pe6k','c_h5y53u6fn3hkv','p_liqungj54746l','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
CREATE TABLE attachments_removed (
	removed_at DATETIME NOT NULL, 
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT, 
	created_at DATETIME NOT NULL, 
	size INTEGER, 
	media_type TEXT, 
	content BLOB, 
	CONSTRAINT pk_attachments_removed PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_removed_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_removed_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_umvwa7ihc7rce','c_yrr3zqaxa4xej','p_qjnpqqcog7zqa','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_pgoq265rgnrdy','c_75h76wwbvl7ly');
INSERT INTO "blockers_link" VALUES('c_xempuvr2stjz4','c_rppw6s66g2i5y');
INSERT INTO "blockers_link" VALUES('c_xempuvr2stjz4','c_bnuq4qlq7vrma');
INSERT INTO "blockers_link" VALUES('c_xempuvr2stjz4','c_3frdkfh5iuq5h');
INSERT INTO "blockers_link" VALUES('c_2eo3wiceqqkah','c_3bhffhioh6d3e');
INSERT INTO "blockers_link" VALUES('c_2eo3wiceqqkah','c_k4seb4skr7zcj');
INSERT INTO "blockers_link" VALUES('c_2eo3wiceqqkah','c_m5tkajspaijnw');
INSERT INTO "blockers_link" VALUES('c_2miyruipqwaf2','c_h5y53u6fn3hkv');
INSERT INTO "blockers_link" VALUES('c_yrr3zqaxa4xej','c_bvmy4thbflu6r');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','board_app',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','webhooks',1,'{}');
INSERT INTO "board_plugins" VALUES('b_jemwgh7mjmvtx','wip_limits',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','board_app',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_djqxctrp65fhi','wip_limits',1,'{}');
CREATE TABLE boards (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	title_key TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	last_number INTEGER NOT NULL, 
	last_seq BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, assistants TEXT DEFAULT 'write' NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (id)
);
INSERT INTO "boards" VALUES('b_jemwgh7mjmvtx','Sample: website launch','sample: website launch','UTC',0,17,73,'2027-03-12 09:00:00.000000','ask');
INSERT INTO "boards" VALUES('b_djqxctrp65fhi','A copy','a copy','UTC',0,17,71,'2027-03-12 09:00:00.000000','write');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_bvmy4thbflu6r','p_qjnpqqcog7zqa',0);
INSERT INTO "card_assignees" VALUES('c_xempuvr2stjz4','p_qjnpqqcog7zqa',0);
INSERT INTO "card_assignees" VALUES('c_xempuvr2stjz4','p_qptz2yswp3ixd',1);
INSERT INTO "card_assignees" VALUES('c_pgoq265rgnrdy','p_m66f5vyt2ibqw',0);
INSERT INTO "card_assignees" VALUES('c_3frdkfh5iuq5h','p_qptz2yswp3ixd',0);
INSERT INTO "card_assignees" VALUES('c_75h76wwbvl7ly','p_srho5bujyglbx',0);
INSERT INTO "card_assignees" VALUES('c_rppw6s66g2i5y','p_qptz2yswp3ixd',0);
INSERT INTO "card_assignees" VALUES('c_pijscvlbvvoun','p_m66f5vyt2ibqw',0);
INSERT INTO "card_assignees" VALUES('c_bnuq4qlq7vrma','p_qjnpqqcog7zqa',0);
INSERT INTO "card_assignees" VALUES('c_2dlruf3zwv6jl','p_srho5bujyglbx',0);
INSERT INTO "card_assignees" VALUES('c_2dlruf3zwv6jl','p_qjnpqqcog7zqa',1);
INSERT INTO "card_assignees" VALUES('c_sfcoxxxhznvsf','p_qjnpqqcog7zqa',0);
INSERT INTO "card_assignees" VALUES('c_uxp5jgy7x34du','p_qptz2yswp3ixd',0);
INSERT INTO "card_assignees" VALUES('c_qf77fm2roxfzl','p_srho5bujyglbx',0);
INSERT INTO "card_assignees" VALUES('c_daj54b4u54s3z','p_m66f5vyt2ibqw',0);
INSERT INTO "card_assignees" VALUES('c_xygmeotq4la3q','p_srho5bujyglbx',0);
INSERT INTO "card_assignees" VALUES('c_yrr3zqaxa4xej','p_axu7evbhqasg7',0);
INSERT INTO "card_assignees" VALUES('c_gylc44w76b7ph','p_axu7evbhqasg7',0);
CREATE TABLE card_embeddings (
	card_id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	text_hash TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	vector BLOB NOT NULL, 
	CONSTRAINT pk_card_embeddings PRIMARY KEY (card_id), 
	CONSTRAINT fk_card_embeddings_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_embeddings_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "card_embeddings" VALUES('c_bvmy4thbflu6r','b_jemwgh7mjmvtx','words','8a97500e3ec602b4a8f63f28089b9ceccc092efc766bb0671a06bca7e989f9b9',1174405120,X'DC5FBA3D00000000DC5F3A3DDC5FBA3EE5C70B3EE5C70B3EDC5F3A3DDC5FBA3EDC5F3A3DE5C70B3E0000000000000000DC5FBA3DDC5FBA3DDC5F3A3EDC5F3A3D00000000DC5F3A3DDC5F3A3DDC5F3A3D00000000DC5F3A3DE5C70B3E00000000DC5FBA3D0000000000000000DC5F3A3DE5C70B3EDC5F3A3D00000000DC5F3A3DDC5F3A3DDC5F3A3DDC5F3A3D00000000E5C70B3EDC5F3A3DDC5FBA3EDC5FBA3D00000000DC5F3A3E0000000000000000DC5F3A3DE5C78B3E00000000DC5F3A3D00000000DC5FBA3D0000000000000000E5C70B3EDC5FBA3D0000000000000000D3F7E83E0000000000000000DC5F3A3DDC5FBA3DE5C70B3EDC5F3A3D00000000');
INSERT INTO "card_embeddings" VALUES('c_xempuvr2stjz4','b_jemwgh7mjmvtx','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',1174405120,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_pgoq265rgnrdy','b_jemwgh7mjmvtx','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',1174405120,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_3frdkfh5iuq5h','b_jemwgh7mjmvtx','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',1174405120,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ujai3dpqfu5rj','b_jemwgh7mjmvtx','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',1174405120,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_xygmeotq4la3q','b_jemwgh7mjmvtx','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',1174405120,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_75h76wwbvl7ly','b_jemwgh7mjmvtx','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',1174405120,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_rppw6s66g2i5y','b_jemwgh7mjmvtx','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',1174405120,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_pijscvlbvvoun','b_jemwgh7mjmvtx','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',1174405120,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bnuq4qlq7vrma','b_jemwgh7mjmvtx','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',1174405120,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2dlruf3zwv6jl','b_jemwgh7mjmvtx','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',1174405120,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sfcoxxxhznvsf','b_jemwgh7mjmvtx','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',1174405120,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_uxp5jgy7x34du','b_jemwgh7mjmvtx','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',1174405120,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_qf77fm2roxfzl','b_jemwgh7mjmvtx','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',1174405120,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_7sihtq2pq6zzo','b_jemwgh7mjmvtx','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',1174405120,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yrr3zqaxa4xej','b_jemwgh7mjmvtx','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',1174405120,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_xempuvr2stjz4','t_42n3lwuu3ggc5',0);
INSERT INTO "card_labels" VALUES('c_pgoq265rgnrdy','t_udya6oapnbzii',0);
INSERT INTO "card_labels" VALUES('c_pgoq265rgnrdy','t_42n3lwuu3ggc5',1);
INSERT INTO "card_labels" VALUES('c_3frdkfh5iuq5h','t_x47njxlikklwu',0);
INSERT INTO "card_labels" VALUES('c_75h76wwbvl7ly','t_3u4zra4akct2t',0);
INSERT INTO "card_labels" VALUES('c_rppw6s66g2i5y','t_r7zweajbovyxa',0);
INSERT INTO "card_labels" VALUES('c_rppw6s66g2i5y','t_x47njxlikklwu',1);
INSERT INTO "card_labels" VALUES('c_pijscvlbvvoun','t_udya6oapnbzii',0);
INSERT INTO "card_labels" VALUES('c_bnuq4qlq7vrma','t_udya6oapnbzii',0);
INSERT INTO "card_labels" VALUES('c_2dlruf3zwv6jl','t_3u4zra4akct2t',0);
INSERT INTO "card_labels" VALUES('c_sfcoxxxhznvsf','t_3u4zra4akct2t',0);
INSERT INTO "card_labels" VALUES('c_uxp5jgy7x34du','t_x47njxlikklwu',0);
INSERT INTO "card_labels" VALUES('c_qf77fm2roxfzl','t_3u4zra4akct2t',0);
INSERT INTO "card_labels" VALUES('c_daj54b4u54s3z','t_udya6oapnbzii',0);
INSERT INTO "card_labels" VALUES('c_xygmeotq4la3q','t_r7zweajbovyxa',0);
INSERT INTO "card_labels" VALUES('c_ujai3dpqfu5rj','t_x47njxlikklwu',0);
INSERT INTO "card_labels" VALUES('c_7sihtq2pq6zzo','t_42n3lwuu3ggc5',0);
INSERT INTO "card_labels" VALUES('c_2eo3wiceqqkah','t_xhshq4tnkuege',0);
INSERT INTO "card_labels" VALUES('c_2miyruipqwaf2','t_mghyznkoojc2b',0);
INSERT INTO "card_labels" VALUES('c_2miyruipqwaf2','t_xhshq4tnkuege',1);
INSERT INTO "card_labels" VALUES('c_3bhffhioh6d3e','t_nqwd7slkbsfgw',0);
INSERT INTO "card_labels" VALUES('c_3pdocaaus34z5','t_nqwd7slkbsfgw',0);
INSERT INTO "card_labels" VALUES('c_6tk2dolo2vtij','t_mghyznkoojc2b',0);
INSERT INTO "card_labels" VALUES('c_eyvetdfvel5nx','t_xhshq4tnkuege',0);
INSERT INTO "card_labels" VALUES('c_h5y53u6fn3hkv','t_w7wkfmpujtbkc',0);
INSERT INTO "card_labels" VALUES('c_k4seb4skr7zcj','t_stqmshlsbec5x',0);
INSERT INTO "card_labels" VALUES('c_k4seb4skr7zcj','t_nqwd7slkbsfgw',1);
INSERT INTO "card_labels" VALUES('c_lhajejzwpm3u4','t_mghyznkoojc2b',0);
INSERT INTO "card_labels" VALUES('c_m5eqvvsadgmyz','t_stqmshlsbec5x',0);
INSERT INTO "card_labels" VALUES('c_m5tkajspaijnw','t_mghyznkoojc2b',0);
INSERT INTO "card_labels" VALUES('c_ogfcneetoospc','t_w7wkfmpujtbkc',0);
INSERT INTO "card_labels" VALUES('c_povfz4lahbmyb','t_w7wkfmpujtbkc',0);
INSERT INTO "card_labels" VALUES('c_t5vmyl6upmfx7','t_nqwd7slkbsfgw',0);
INSERT INTO "card_labels" VALUES('c_w2xlyrrnlht26','t_w7wkfmpujtbkc',0);
CREATE TABLE cards (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	list_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	ticked BOOLEAN NOT NULL, 
	due_date DATE, 
	version INTEGER NOT NULL, 
	field_versions JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	title TEXT NOT NULL, 
	title_key TEXT NOT NULL, 
	search_text TEXT NOT NULL, 
	description TEXT NOT NULL, 
	CONSTRAINT pk_cards PRIMARY KEY (id), 
	CONSTRAINT fk_cards_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cards_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE, 
	CONSTRAINT uq_cards_board_id_number UNIQUE (board_id, number)
);
INSERT INTO "cards" VALUES('c_bvmy4thbflu6r','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **activity**: an assistant made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_xempuvr2stjz4','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_pgoq265rgnrdy','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_3frdkfh5iuq5h','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_ujai3dpqfu5rj','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',5,17179869184,0,0,'2027-03-16',2,'{"due_date": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_xygmeotq4la3q','b_jemwgh7mjmvtx','l_prk3b6q3fofs5',6,12884901888,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_75h76wwbvl7ly','b_jemwgh7mjmvtx','l_prk3b6q3fofs5',7,0,0,0,'2027-03-13',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_rppw6s66g2i5y','b_jemwgh7mjmvtx','l_prk3b6q3fofs5',8,4294967296,0,0,'2027-03-11',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_pijscvlbvvoun','b_jemwgh7mjmvtx','l_prk3b6q3fofs5',9,8589934592,0,0,'2027-03-15',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_bnuq4qlq7vrma','b_jemwgh7mjmvtx','l_czewprbmx4dle',10,0,0,0,'2027-03-10',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_2dlruf3zwv6jl','b_jemwgh7mjmvtx','l_czewprbmx4dle',11,4294967296,0,0,'2027-03-14',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_sfcoxxxhznvsf','b_jemwgh7mjmvtx','l_btwqo7weazqr6',12,0,0,0,'2027-03-03',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_uxp5jgy7x34du','b_jemwgh7mjmvtx','l_btwqo7weazqr6',13,4294967296,0,0,'2027-03-06',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_qf77fm2roxfzl','b_jemwgh7mjmvtx','l_btwqo7weazqr6',14,8589934592,0,0,'2027-03-08',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','');
INSERT INTO "cards" VALUES('c_daj54b4u54s3z','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_7sihtq2pq6zzo','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',16,64424509440,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_yrr3zqaxa4xej','b_jemwgh7mjmvtx','l_wvgtdp5grk3bh',17,68719476736,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_2dptl7d3o5q7p','b_djqxctrp65fhi','l_3g6dw2v4whv7f',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **activity**: an assistant made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_2eo3wiceqqkah','b_djqxctrp65fhi','l_3g6dw2v4whv7f',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_2miyruipqwaf2','b_djqxctrp65fhi','l_3g6dw2v4whv7f',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_3bhffhioh6d3e','b_djqxctrp65fhi','l_3g6dw2v4whv7f',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_3pdocaaus34z5','b_djqxctrp65fhi','l_3g6dw2v4whv7f',5,17179869184,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_6tk2dolo2vtij','b_djqxctrp65fhi','l_3g6dw2v4whv7f',15,21474836480,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_eyvetdfvel5nx','b_djqxctrp65fhi','l_3g6dw2v4whv7f',16,25769803776,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_gylc44w76b7ph','b_djqxctrp65fhi','l_3g6dw2v4whv7f',17,30064771072,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_h5y53u6fn3hkv','b_djqxctrp65fhi','l_fo5mbeisudtlp',7,34359738368,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_k4seb4skr7zcj','b_djqxctrp65fhi','l_fo5mbeisudtlp',8,38654705664,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_lhajejzwpm3u4','b_djqxctrp65fhi','l_fo5mbeisudtlp',9,42949672960,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_m5eqvvsadgmyz','b_djqxctrp65fhi','l_fo5mbeisudtlp',6,47244640256,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_m5tkajspaijnw','b_djqxctrp65fhi','l_m4azkxuihvuqd',10,51539607552,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_ogfcneetoospc','b_djqxctrp65fhi','l_m4azkxuihvuqd',11,55834574848,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_povfz4lahbmyb','b_djqxctrp65fhi','l_skmp425fq47qn',12,60129542144,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_t5vmyl6upmfx7','b_djqxctrp65fhi','l_skmp425fq47qn',13,64424509440,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_w2xlyrrnlht26','b_djqxctrp65fhi','l_skmp425fq47qn',14,68719476736,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','');
CREATE TABLE checklists_item (
	card_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	done BOOLEAN NOT NULL, 
	CONSTRAINT pk_checklists_item PRIMARY KEY (card_id, id), 
	CONSTRAINT fk_checklists_item_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "checklists_item" VALUES('c_xempuvr2stjz4','r_mk445o6iy3hb7',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_xempuvr2stjz4','r_7wya4bhh3euup',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_xempuvr2stjz4','r_m2lrand6miqho',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_75h76wwbvl7ly','r_kwnynaw5hkqgm',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_75h76wwbvl7ly','r_zcwqd7lgvwx6p',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_75h76wwbvl7ly','r_pngvbmrl5ftqj',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_75h76wwbvl7ly','r_cg6mkuxz24wpi',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_uxp5jgy7x34du','r_xnbmmkn26cuos',0,'Order the server',1);
INSERT INTO "checklists_item" VALUES('c_uxp5jgy7x34du','r_3iezcv4m53oo6',1,'Deploy on each push',1);
INSERT INTO "checklists_item" VALUES('c_yrr3zqaxa4xej','r_vux3chkpkdxwc',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_yrr3zqaxa4xej','r_kf75rbxdkvd7k',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_2eo3wiceqqkah','r_27no4ppfta5n7',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_2eo3wiceqqkah','r_3sdalzxaihscc',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_2eo3wiceqqkah','r_53xqzqauv3hlx',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_gylc44w76b7ph','r_ac26heg6p2hkr',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_gylc44w76b7ph','r_bheyeu6skx5ce',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_h5y53u6fn3hkv','r_ccvsmrkxkyjxh',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_h5y53u6fn3hkv','r_cwy2oxu3wr7pz',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_h5y53u6fn3hkv','r_gtcjohcwqzfc4',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_h5y53u6fn3hkv','r_konjf32opu7sc',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_t5vmyl6upmfx7','r_rmiztlie5wc65',1,'Deploy on each push',1);
INSERT INTO "checklists_item" VALUES('c_t5vmyl6upmfx7','r_znchi2hsik6un',0,'Order the server',1);
CREATE TABLE claims_claim (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	holder TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	assigned BOOLEAN NOT NULL, 
	CONSTRAINT pk_claims_claim PRIMARY KEY (card_id), 
	CONSTRAINT fk_claims_claim_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_claims_claim_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "claims_claim" VALUES('c_bvmy4thbflu6r','p_qjnpqqcog7zqa','k_q6u3mwddg27o4','Ann via Robot','2027-03-12 09:30:00.000000',0);
CREATE TABLE comments_comment (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	via TEXT, 
	text TEXT NOT NULL, 
	search_text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	edited_at DATETIME, 
	imported BOOLEAN NOT NULL, 
	CONSTRAINT pk_comments_comment PRIMARY KEY (id), 
	CONSTRAINT fk_comments_comment_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_comments_comment_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "comments_comment" VALUES('r_27d5fjzjglolj','c_75h76wwbvl7ly','p_m66f5vyt2ibqw','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_plzdtsz2xy2qi','c_75h76wwbvl7ly','p_srho5bujyglbx','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_obbb44c3ycaam','c_rppw6s66g2i5y','p_qptz2yswp3ixd','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_xxb4fypiolnj4','c_bnuq4qlq7vrma','p_m66f5vyt2ibqw','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_i5qz4txbuihow','c_yrr3zqaxa4xej','p_axu7evbhqasg7','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_b5gbw6sna7tzn','c_h5y53u6fn3hkv','p_wpq6gqgae6w62','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_hmqp2ogn3desl','c_gylc44w76b7ph','p_axu7evbhqasg7','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_m7djasjl2jucx','c_k4seb4skr7zcj','p_swoo4ki6aqwmx','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_rgegevvgtprmy','c_h5y53u6fn3hkv','p_liqungj54746l','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
INSERT INTO "comments_comment" VALUES('r_vuv7gkczbzd7l','c_m5tkajspaijnw','p_wpq6gqgae6w62','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
CREATE TABLE comments_version (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	comment_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	via TEXT, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	edited_at DATETIME, 
	imported BOOLEAN NOT NULL, 
	replaced_at DATETIME NOT NULL, 
	moderated BOOLEAN NOT NULL, 
	CONSTRAINT pk_comments_version PRIMARY KEY (id), 
	CONSTRAINT fk_comments_version_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_comments_version_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "comments_version" VALUES('r_wczn2timqok3q','c_yrr3zqaxa4xej','r_i5qz4txbuihow','p_axu7evbhqasg7','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
CREATE TABLE connections (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	name TEXT NOT NULL, 
	read_only BOOLEAN NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	idle_minutes FLOAT, 
	created_at DATETIME NOT NULL, 
	last_activity DATETIME NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_connections_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_connections_token_hash UNIQUE (token_hash)
);
INSERT INTO "connections" VALUES('k_q6u3mwddg27o4','6c0617b912908010a855b7aad72c2843e465db88554f14357cbe8f5d1d3c28c2','p_qjnpqqcog7zqa',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_hrnrovoqnojbt','956d90e129db269aa3d3a1e4fcc9ac35df7d1805f4bcae3ce24b7afbaa707d83','p_qjnpqqcog7zqa',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE idempotency_keys (
	person_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	board_id TEXT, 
	reply TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (person_id, "key"), 
	CONSTRAINT fk_idempotency_keys_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('p_qjnpqqcog7zqa','k','419b46447a2eec1f8edc17ce0e87e137c64ff25f5ca1a893e1f454408f10638a','b_jemwgh7mjmvtx','{"id": "c_yrr3zqaxa4xej", "number": 17, "board": "Sample: website launch", "board_id": "b_jemwgh7mjmvtx", "list": "To do", "list_id": "l_wvgtdp5grk3bh", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "version": 1, "url": "http://127.0.0.1:8000/cards/c_yrr3zqaxa4xej", "badges": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": []}','2027-03-12 09:00:00.000000');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_2dptl7d3o5q7p','p_2dzhhb3unn4sd',0);
INSERT INTO "imported_assignees" VALUES('c_2eo3wiceqqkah','p_2dzhhb3unn4sd',0);
INSERT INTO "imported_assignees" VALUES('c_2eo3wiceqqkah','p_swoo4ki6aqwmx',1);
INSERT INTO "imported_assignees" VALUES('c_2miyruipqwaf2','p_wpq6gqgae6w62',0);
INSERT INTO "imported_assignees" VALUES('c_3bhffhioh6d3e','p_swoo4ki6aqwmx',0);
INSERT INTO "imported_assignees" VALUES('c_6tk2dolo2vtij','p_wpq6gqgae6w62',0);
INSERT INTO "imported_assignees" VALUES('c_h5y53u6fn3hkv','p_liqungj54746l',0);
INSERT INTO "imported_assignees" VALUES('c_k4seb4skr7zcj','p_swoo4ki6aqwmx',0);
INSERT INTO "imported_assignees" VALUES('c_lhajejzwpm3u4','p_wpq6gqgae6w62',0);
INSERT INTO "imported_assignees" VALUES('c_m5eqvvsadgmyz','p_liqungj54746l',0);
INSERT INTO "imported_assignees" VALUES('c_m5tkajspaijnw','p_2dzhhb3unn4sd',0);
INSERT INTO "imported_assignees" VALUES('c_ogfcneetoospc','p_liqungj54746l',0);
INSERT INTO "imported_assignees" VALUES('c_ogfcneetoospc','p_2dzhhb3unn4sd',1);
INSERT INTO "imported_assignees" VALUES('c_povfz4lahbmyb','p_2dzhhb3unn4sd',0);
INSERT INTO "imported_assignees" VALUES('c_t5vmyl6upmfx7','p_swoo4ki6aqwmx',0);
INSERT INTO "imported_assignees" VALUES('c_w2xlyrrnlht26','p_liqungj54746l',0);
CREATE TABLE imports (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	fingerprint TEXT NOT NULL, 
	state TEXT NOT NULL, 
	written INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	outcome JSON, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('i_fypdbqygby4av','p_axu7evbhqasg7','b_djqxctrp65fhi','4fc3b4669fbc86b0613afa3963fd4ac458030c808c2f21cf201fc79b1ff4ab94','done',145,145,'{"board_id": "b_djqxctrp65fhi", "url": "http://127.0.0.1:8000/boards/b_djqxctrp65fhi", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 17, "labels": 5, "people": 5, "history": 70, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 3}, {"name": "blockers", "title": "Blockers (links)", "rows": 4}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 5}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "lists": [{"name": "To do", "cards": 8, "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 4, "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}], "warnings": ["Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Sample Writer\"."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	invited_by TEXT NOT NULL, 
	role TEXT NOT NULL, 
	email TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (id), 
	CONSTRAINT fk_invitations_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_invited_by FOREIGN KEY(invited_by) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash)
);
INSERT INTO "invitations" VALUES('i_a5rpxsybh7clt','667441e93946829d1c6dc0c5c002083057b12946df31b1e46cdabbf282b96deb','b_jemwgh7mjmvtx','p_qjnpqqcog7zqa','viewer',NULL,'2027-03-19 09:00:00.000000');
CREATE TABLE jobs (
	id INTEGER NOT NULL, 
	plugin TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	attempts INTEGER NOT NULL, 
	run_at DATETIME, 
	last_error TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(1,'webhooks','b_jemwgh7mjmvtx',71,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(2,'webhooks','b_jemwgh7mjmvtx',72,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(3,'webhooks','b_jemwgh7mjmvtx',73,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
CREATE TABLE known_plugins (
	name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	version TEXT NOT NULL, 
	on_by_default BOOLEAN NOT NULL, 
	tables JSON NOT NULL, 
	guards JSON NOT NULL, 
	first_seen DATETIME NOT NULL, 
	CONSTRAINT pk_known_plugins PRIMARY KEY (name)
);
INSERT INTO "known_plugins" VALUES('ai_extras','AI extras','0.1.0',1,'["card_embeddings"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('attachments','Attachments','0.1.0',1,'["attachments_attachment", "attachments_removed"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('blockers','Blockers','0.1.0',1,'["blockers_link"]','["card.moved", "card.ticked", "list.marked"]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('board_app','Board in the chat','0.1.0',0,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('bridge','Bridge','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('calendar','Calendar','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('checklists','Checklists','0.1.0',1,'["checklists_item"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('claims','Claims','0.1.0',1,'["claims_claim"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('comments','Comments','0.1.0',1,'["comments_comment", "comments_version"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('importers','Importers','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('mail','Mail','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('notifications','Notifications','0.1.0',1,'["notifications_mail_choice", "notifications_notification"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('oidc','Single sign-on','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('scripts','Scripts','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('webhooks','Webhooks','0.1.0',0,'["webhooks_delivery", "webhooks_pending", "webhooks_webhook"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('wip_limits','WIP limits','0.1.0',0,'["wip_limits_limit"]','["card.added", "card.moved", "card.restored", "card.arrived"]','2027-03-12 09:00:00.000000');
CREATE TABLE labels (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	color TEXT NOT NULL, 
	CONSTRAINT pk_labels PRIMARY KEY (id), 
	CONSTRAINT fk_labels_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_labels_board_id_name_key UNIQUE (board_id, name_key)
);
INSERT INTO "labels" VALUES('t_3u4zra4akct2t','b_jemwgh7mjmvtx','design','design','purple');
INSERT INTO "labels" VALUES('t_udya6oapnbzii','b_jemwgh7mjmvtx','content','content','blue');
INSERT INTO "labels" VALUES('t_x47njxlikklwu','b_jemwgh7mjmvtx','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_r7zweajbovyxa','b_jemwgh7mjmvtx','bug','bug','red');
INSERT INTO "labels" VALUES('t_42n3lwuu3ggc5','b_jemwgh7mjmvtx','launch','launch','orange');
INSERT INTO "labels" VALUES('t_stqmshlsbec5x','b_djqxctrp65fhi','bug','bug','red');
INSERT INTO "labels" VALUES('t_mghyznkoojc2b','b_djqxctrp65fhi','content','content','blue');
INSERT INTO "labels" VALUES('t_w7wkfmpujtbkc','b_djqxctrp65fhi','design','design','purple');
INSERT INTO "labels" VALUES('t_nqwd7slkbsfgw','b_djqxctrp65fhi','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_xhshq4tnkuege','b_djqxctrp65fhi','launch','launch','orange');
CREATE TABLE lists (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	done BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	card_count INTEGER NOT NULL, 
	CONSTRAINT pk_lists PRIMARY KEY (id), 
	CONSTRAINT fk_lists_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lists_board_id_name_key UNIQUE (board_id, name_key)
);
INSERT INTO "lists" VALUES('l_wvgtdp5grk3bh','b_jemwgh7mjmvtx','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_prk3b6q3fofs5','b_jemwgh7mjmvtx','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_btwqo7weazqr6','b_jemwgh7mjmvtx','Done','done',8589934592,1,0,3);
INSERT INTO "lists" VALUES('l_czewprbmx4dle','b_jemwgh7mjmvtx','Review','review',6442450944,0,0,2);
INSERT INTO "lists" VALUES('l_3g6dw2v4whv7f','b_djqxctrp65fhi','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_fo5mbeisudtlp','b_djqxctrp65fhi','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_m4azkxuihvuqd','b_djqxctrp65fhi','Review','review',8589934592,0,0,2);
INSERT INTO "lists" VALUES('l_skmp425fq47qn','b_djqxctrp65fhi','Done','done',12884901888,1,0,3);
CREATE TABLE members (
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	by_address BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (board_id, person_id), 
	CONSTRAINT fk_members_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('b_jemwgh7mjmvtx','p_qjnpqqcog7zqa','owner',0,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_jemwgh7mjmvtx','p_srho5bujyglbx','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_jemwgh7mjmvtx','p_qptz2yswp3ixd','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_jemwgh7mjmvtx','p_m66f5vyt2ibqw','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_jemwgh7mjmvtx','p_axu7evbhqasg7','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_djqxctrp65fhi','p_axu7evbhqasg7','owner',0,'2027-03-12 09:00:00.000000');
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_axu7evbhqasg7','2027-03-12 09:00:00.000000');
CREATE TABLE notifications_notification (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	who TEXT, 
	comment_id TEXT, 
	excerpt TEXT, 
	due_date DATE, 
	at DATETIME NOT NULL, 
	read_at DATETIME, 
	mailed BOOLEAN NOT NULL, 
	CONSTRAINT pk_notifications_notification PRIMARY KEY (id), 
	CONSTRAINT fk_notifications_notification_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_notification_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_notification" VALUES('r_masrodc4r4yaw','p_qptz2yswp3ixd','c_xempuvr2stjz4','assigned','assigned:b_jemwgh7mjmvtx:p_qjnpqqcog7zqa','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_u6uqkmlexthjn','p_qjnpqqcog7zqa','c_2dlruf3zwv6jl','assigned','assigned:b_jemwgh7mjmvtx:p_srho5bujyglbx','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_qlbwse5lmdaee','p_srho5bujyglbx','c_75h76wwbvl7ly','commented','commented:c_75h76wwbvl7ly','Sample Writer','r_27d5fjzjglolj','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_2nslcioabs6rm','p_m66f5vyt2ibqw','c_75h76wwbvl7ly','commented','commented:c_75h76wwbvl7ly','Sample Designer','r_plzdtsz2xy2qi','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_pvqup4tuywo55','p_qjnpqqcog7zqa','c_bnuq4qlq7vrma','mentioned','mentioned:r_xxb4fypiolnj4','Sample Writer','r_xxb4fypiolnj4','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_m5l7indhtdrjt','p_srho5bujyglbx','c_xygmeotq4la3q','assigned','assigned:b_jemwgh7mjmvtx:p_qjnpqqcog7zqa','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_pfkvkurf4mwuk','p_axu7evbhqasg7','c_yrr3zqaxa4xej','assigned','assigned:b_jemwgh7mjmvtx:p_qjnpqqcog7zqa','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_24bvkxregj5zk','p_qjnpqqcog7zqa','c_yrr3zqaxa4xej','mentioned','mentioned:r_i5qz4txbuihow','bo@otter.test','r_i5qz4txbuihow','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0);
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('7d4f9d26cbcff904f8b011cbf6a385d084f4bbff8ffb2430c27ce5d23a436477','k_hrnrovoqnojbt','2027-03-12 10:00:00.000000');
CREATE TABLE oauth_clients (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	redirect_uris JSON NOT NULL, 
	secret_hash TEXT, 
	registered_from TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_clients PRIMARY KEY (id)
);
INSERT INTO "oauth_clients" VALUES('client_epbytddjsb7bs','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
CREATE TABLE oauth_grants (
	id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	resource TEXT NOT NULL, 
	redirect_uri TEXT NOT NULL, 
	code_challenge TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	family_hash TEXT, 
	unspent_hash TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_grants PRIMARY KEY (id), 
	CONSTRAINT fk_oauth_grants_id FOREIGN KEY(id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_grants_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT uq_oauth_grants_code_hash UNIQUE (code_hash), 
	CONSTRAINT uq_oauth_grants_family_hash UNIQUE (family_hash)
);
INSERT INTO "oauth_grants" VALUES('k_hrnrovoqnojbt','client_epbytddjsb7bs','http://127.0.0.1:8000/mcp','https://assistant.test/callback','PCcFiamFsx7iAjsFsPdrlU0KdwEvUqqKKjClZ2OKREc','208ff6d18884491ba382274c423a6e1d36e7ade330920f3e8ae1cfeec79ececd','fd54488153cb85cd878c9d5841b58bac14f160a20bd9f5c46299822da056847a','9525ffd92ec577edfd53bc8a2ef750b618064f2399c545995523cb7ed7961721','2027-06-10 09:00:00.000000');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	caused_by TEXT NOT NULL, 
	needs_seat_on TEXT, 
	subject TEXT NOT NULL, 
	body TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	send_at DATETIME, 
	failure TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('m_dokr5vygsvawo','invitation','bo@otter.test','p_qjnpqqcog7zqa','b_jemwgh7mjmvtx','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_jemwgh7mjmvtx
',0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','2027-03-13 09:00:00.000000');
CREATE TABLE people (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	verified BOOLEAN NOT NULL, 
	is_admin BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, active BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_email UNIQUE (email)
);
INSERT INTO "people" VALUES('p_qjnpqqcog7zqa','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$d7uRZvPXoVPS5A6uwte3qg$5Lh2k+GTx7GRIi6oY7HlxsXorrw/dsC9eNV1Jtiwuu0',1,1,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_srho5bujyglbx','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_qptz2yswp3ixd','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_m66f5vyt2ibqw','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_axu7evbhqasg7','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_2dzhhb3unn4sd','p_2dzhhb3unn4sd@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_liqungj54746l','p_liqungj54746l@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_swoo4ki6aqwmx','p_swoo4ki6aqwmx@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_wpq6gqgae6w62','p_wpq6gqgae6w62@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
CREATE TABLE schedules (
	name TEXT NOT NULL, 
	next_at DATETIME NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (name)
);
CREATE TABLE sign_in_failures (
	"key" TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_failures PRIMARY KEY ("key")
);
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('7078a3316efd0a1dd460fa6a45ec50f229206d8734d565884418f771e50ed47a','p_qjnpqqcog7zqa','2027-04-11 09:00:00.000000');
CREATE TABLE stand_ins (
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	email TEXT, 
	name TEXT NOT NULL, 
	role TEXT, 
	CONSTRAINT pk_stand_ins PRIMARY KEY (person_id), 
	CONSTRAINT fk_stand_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_stand_ins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE SET NULL
);
INSERT INTO "stand_ins" VALUES('p_2dzhhb3unn4sd','b_djqxctrp65fhi','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_liqungj54746l','b_djqxctrp65fhi','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_swoo4ki6aqwmx','b_djqxctrp65fhi','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_wpq6gqgae6w62','b_djqxctrp65fhi','writer@sample.invalid','Sample Writer','member');
CREATE TABLE webhooks_delivery (
	serial INTEGER NOT NULL, 
	webhook_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	seq BIGINT NOT NULL, 
	event TEXT NOT NULL, 
	attempt INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	status INTEGER, 
	error TEXT, 
	CONSTRAINT pk_webhooks_delivery PRIMARY KEY (serial), 
	CONSTRAINT fk_webhooks_delivery_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_delivery" VALUES(1,'r_6jar47uyh4gm3','2027-03-12 09:00:00.000000',69,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_6jar47uyh4gm3',71);
CREATE TABLE webhooks_webhook (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	host TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	format TEXT NOT NULL, 
	events JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	timed_out_at DATETIME, 
	CONSTRAINT pk_webhooks_webhook PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_webhook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_webhook" VALUES('r_6jar47uyh4gm3','b_jemwgh7mjmvtx','http://127.0.0.1:47609','127.0.0.1','whsec_6/kyjVTKQAX9ozeLF3wJ2Jlht14kOZuIsA8GayXbrMc=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL);
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_prk3b6q3fofs5',20);
INSERT INTO "wip_limits_limit" VALUES('l_fo5mbeisudtlp',20);
CREATE INDEX ix_activity_at ON activity (at);
CREATE INDEX ix_activity_card_id_serial ON activity (card_id, serial);
CREATE INDEX ix_connections_person_id ON connections (person_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE INDEX ix_invitations_board_id ON invitations (board_id);
CREATE INDEX ix_jobs_board_id ON jobs (board_id);
CREATE INDEX ix_jobs_run_at ON jobs (run_at);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_cards_board_id_due_date ON cards (board_id, due_date);
CREATE INDEX ix_cards_board_id_title_key ON cards (board_id, title_key);
CREATE INDEX ix_cards_list_id_archived_position ON cards (list_id, archived, position);
CREATE INDEX ix_cards_list_id_position ON cards (list_id, position);
CREATE INDEX ix_card_assignees_person_id ON card_assignees (person_id);
CREATE INDEX ix_card_labels_label_id ON card_labels (label_id);
CREATE INDEX ix_activity_board_id_run ON activity (board_id, run);
CREATE INDEX ix_activity_board_id_person_id_connection_id_seq ON activity (board_id, person_id, connection_id, seq);
CREATE INDEX ix_outbox_recipient ON outbox (recipient);
CREATE INDEX ix_outbox_caused_by ON outbox (caused_by);
CREATE INDEX ix_outbox_send_at ON outbox (send_at);
CREATE INDEX ix_oauth_clients_registered_from ON oauth_clients (registered_from);
CREATE INDEX ix_oauth_grants_client_id ON oauth_grants (client_id);
CREATE INDEX ix_oauth_access_tokens_grant_id ON oauth_access_tokens (grant_id);
CREATE INDEX ix_approvals_person_id ON approvals (person_id);
CREATE INDEX ix_approvals_connection_id ON approvals (connection_id);
CREATE INDEX ix_approvals_board_id ON approvals (board_id);
CREATE INDEX ix_approvals_expires_at ON approvals (expires_at);
CREATE INDEX ix_imports_person_id ON imports (person_id);
CREATE INDEX ix_stand_ins_board_id ON stand_ins (board_id);
CREATE INDEX ix_imported_assignees_person_id ON imported_assignees (person_id);
CREATE INDEX ix_card_embeddings_board_id_serial ON card_embeddings (board_id, serial);
CREATE INDEX ix_attachments_attachment_card_id ON attachments_attachment (card_id);
CREATE INDEX ix_attachments_attachment_person_id ON attachments_attachment (person_id);
CREATE INDEX ix_attachments_removed_card_id ON attachments_removed (card_id);
CREATE INDEX ix_attachments_removed_person_id ON attachments_removed (person_id);
CREATE INDEX ix_attachments_removed_removed_at ON attachments_removed (removed_at);
CREATE INDEX ix_blockers_link_blocker_id ON blockers_link (blocker_id);
CREATE INDEX ix_claims_claim_person_id ON claims_claim (person_id);
CREATE INDEX ix_comments_comment_card_id ON comments_comment (card_id);
CREATE INDEX ix_comments_comment_person_id ON comments_comment (person_id);
CREATE INDEX ix_comments_version_card_id ON comments_version (card_id);
CREATE INDEX ix_comments_version_person_id ON comments_version (person_id);
CREATE INDEX ix_comments_version_replaced_at ON comments_version (replaced_at);
CREATE INDEX ix_notifications_notification_at ON notifications_notification (at);
CREATE INDEX ix_notifications_notification_card_id ON notifications_notification (card_id);
CREATE INDEX ix_notifications_notification_person_id_read_at ON notifications_notification (person_id, read_at);
CREATE INDEX ix_webhooks_webhook_board_id ON webhooks_webhook (board_id);
CREATE INDEX ix_webhooks_delivery_webhook_id ON webhooks_delivery (webhook_id);
COMMIT;
