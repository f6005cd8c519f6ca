BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	available BIGINT NOT NULL, 
	held BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT ck_accounts_no_debt CHECK (available >= 0 AND held >= 0 AND spent >= 0)
);
INSERT INTO "accounts" VALUES('org-n25ntndyje91',0,0,0);
INSERT INTO "accounts" VALUES('grp-thqg41x9bmwy',0,0,0);
INSERT INTO "accounts" VALUES('usr-2ks5e1t3wjhf',1000000000,0,0);
INSERT INTO "accounts" VALUES('org-vbn9dzhy67br',180967741,0,0);
INSERT INTO "accounts" VALUES('grp-35p3hss0hj3f',99937500,0,0);
INSERT INTO "accounts" VALUES('usr-v0kxck6d7q4c',99562500,187500,250000);
INSERT INTO "accounts" VALUES('usr-fe6dsgxfpyyn',100000000,0,0);
INSERT INTO "accounts" VALUES('usr-mm4httxn43fy',0,62500,0);
INSERT INTO "accounts" VALUES('usr-dwrnxb2cn1gj',99875000,124999,1);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alert_rules (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	comparison TEXT NOT NULL, 
	threshold DOUBLE NOT NULL, 
	for_seconds BIGINT NOT NULL, 
	severity TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	group_by JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	CONSTRAINT pk_alert_rules PRIMARY KEY (id), 
	CONSTRAINT uq_alert_rules_name UNIQUE (name)
);
INSERT INTO "alert_rules" VALUES('rul-n8fg2164pge3','warm','card_temperature','above',60.0,0,'warning','{}','[]',1);
CREATE TABLE alerts (
	id TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	labels JSON NOT NULL, 
	summary TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	fired_at BIGINT, 
	resolved_at BIGINT, 
	told_at BIGINT, 
	CONSTRAINT pk_alerts PRIMARY KEY (id)
);
INSERT INTO "alerts" VALUES('alr-42ern2y0h3wt','card-failing','critical','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Card 1 of node-1 is failing: It has fallen off the bus.',1.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-wf3snyhm8beq','cluster-strays','warning','{"cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Strays is 1, above 0 (cluster main).',1.0,'pending',1807351400000,NULL,NULL,NULL);
INSERT INTO "alerts" VALUES('alr-6ce4s3rtnj0f','warm','warning','{"card": "0", "card_id": "crd-ag0qb7zhg000", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-cxy3j5mhwxv9','warm','warning','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
CREATE TABLE allowances (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT, 
	target_id TEXT NOT NULL, 
	"each" BOOLEAN NOT NULL, 
	givers JSON NOT NULL, 
	amount BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	recurrence TEXT NOT NULL, 
	ends_at BIGINT, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	note TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_allowances PRIMARY KEY (id)
);
INSERT INTO "allowances" VALUES('alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','grp-35p3hss0hj3f',1,'["platform", "org-vbn9dzhy67br", "grp-35p3hss0hj3f"]',1000000,'top_up','{"every":"month","first":"2027-04-10T00:00:00","zone":"UTC"}',4073587200000,1,1809907200000,'',1807351260000);
CREATE TABLE api_keys (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	from_sign_in BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_api_keys PRIMARY KEY (id), 
	CONSTRAINT fk_api_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_api_keys_digest UNIQUE (digest)
);
INSERT INTO "api_keys" VALUES('key-rvgktkdfp8cx','485590641763beeadaee7f5e966c9046b0ae76c111fa8372195c578a00c041ac','usr-2ks5e1t3wjhf','admin.key','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-pghky4bjszp6','96206221d95dccc7bee53151506f828873808bd0e98ae2c7b7bd74b5369c6c8e','usr-v0kxck6d7q4c','','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-zp36qvgrg90z','4103cc273c26383850263d9bdd327053189ce45975183abff3bfc6b6e904f1f2','usr-fe6dsgxfpyyn','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-x7j1cw0hy0er','e4a80e3f3f679493fd0b2026b153f0680be15cda7e25e04bdc4f3f83aa8bb7f6','usr-7wdyp3chb9wg','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-a58y25nkrqmx','159392512b3f7bc72b45eea4883c60e2f323e9b8deb5110b0f047f7f848f3a19','usr-mm4httxn43fy','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-ea0rsnwxfmc5','ff7ca3c31652e60d271d02f9a90235b75a483349ab3fddd8d6520ad500558333','usr-dwrnxb2cn1gj','','full',0,1807351400000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-b1akrts8vj3x','5cde8a7cccd78a73e48087b48c5eacc2318a11bbf7dbd0dd58223c6beec05dd3','usr-v0kxck6d7q4c','','full',0,1807351400000,NULL,NULL);
CREATE TABLE arrays (
	serial BIGINT NOT NULL, 
	indexes TEXT NOT NULL, 
	parallel BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	version BIGINT NOT NULL, 
	has_room BOOLEAN NOT NULL, 
	total BIGINT NOT NULL, 
	made BIGINT NOT NULL, 
	succeeded BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	ended_at BIGINT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_arrays PRIMARY KEY (id), 
	CONSTRAINT fk_arrays_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_arrays_serial UNIQUE (serial)
);
INSERT INTO "arrays" VALUES(128,'0-3',1,'running',NULL,2,0,4,1,0,0,NULL,'arr-1nbq6btr1t4z','array-1nbq6b','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["sweep"]',X'3B95AF54EBB48C4DD563F8E7BC7DE679B2E1E2A4AA1F7290D75529CA25974A46F75739E24044443AFC58BAAA727259A0772EF8CAF9AE4A2F8D3517BDAF540AAFA11D232B058B83EB84EDB207B7B862738E8615AB6555D523BC2F13F21926E45A5097B232DB1D7FCD',1807351320000);
CREATE TABLE attempts (
	id TEXT NOT NULL, 
	made BIGINT NOT NULL, 
	resets_at BIGINT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES('e8d5d4eecd1bc2c097622fb214078806d5aed8d6a12e5c1162ade9c385f5df47',1,1807354860000);
INSERT INTO "attempts" VALUES('d9d077e79616287d1b591f38164fb2789d55e7744ad67aa449d563770aad938f',1,1807354860000);
INSERT INTO "attempts" VALUES('7a53760685709c3937b393fe671fcd633f833a907510d6a69cb097d338a5a672',1,1807351860000);
INSERT INTO "attempts" VALUES('c4975d1359f80179588ed5cd23d7b91892800e2a523852d4f569c9c4b9a16b64',1,1807352160000);
INSERT INTO "attempts" VALUES('b79e03d5fe5dc75f8458a64fe79935a75edbbebc672ab7233ced8c62c0223090',1,1807354860000);
INSERT INTO "attempts" VALUES('15e6e07a2f990e4fa312495931e5c4918ef86c8a95fd6f1c851832bbe16d84e3',1,1807352160000);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	organization_id TEXT, 
	group_id TEXT, 
	details JSON NOT NULL, 
	searchable TEXT NOT NULL, 
	CONSTRAINT pk_audit PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,1804669200000,'system','organization.create','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{}','system organization.create default org-n25ntndyje91 {}');
INSERT INTO "audit" VALUES(2,1804669200000,'system','group.create','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{}','system group.create default/default grp-thqg41x9bmwy {}');
INSERT INTO "audit" VALUES(3,1804669200000,'system','user.create','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"group": "default/default", "role": "admin"}','system user.create admin@localhost usr-2ks5e1t3wjhf {"group": "default/default", "role": "admin"}');
INSERT INTO "audit" VALUES(4,1804669200000,'system','key.create','admin@localhost','key-rvgktkdfp8cx','org-n25ntndyje91',NULL,'{"name": "admin.key", "scope": "full"}','system key.create admin@localhost key-rvgktkdfp8cx {"name": "admin.key", "scope": "full"}');
INSERT INTO "audit" VALUES(5,1804669200000,'system','credits.allocate','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{"amount": "1000", "giver": "platform", "note": ""}','system credits.allocate default org-n25ntndyje91 {"amount": "1000", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(6,1804669200000,'system','credits.allocate','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default", "note": ""}','system credits.allocate default/default grp-thqg41x9bmwy {"amount": "1000", "giver": "default", "note": ""}');
INSERT INTO "audit" VALUES(7,1804669200000,'system','credits.allocate','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default/default", "note": ""}','system credits.allocate admin@localhost usr-2ks5e1t3wjhf {"amount": "1000", "giver": "default/default", "note": ""}');
INSERT INTO "audit" VALUES(8,1804669200000,'system','preset.create','cpu','pre-sh1ea4vtkrht',NULL,NULL,'{"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create cpu pre-sh1ea4vtkrht {"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(9,1804669200000,'system','preset.create','S','pre-9rsbt61vv0zy',NULL,NULL,'{"name": "S", "tier": "S", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create s pre-9rsbt61vv0zy {"name": "s", "tier": "s", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(10,1804669200000,'system','preset.create','M','pre-4gg40x9zhmeb',NULL,NULL,'{"name": "M", "tier": "M", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create m pre-4gg40x9zhmeb {"name": "m", "tier": "m", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(11,1804669200000,'system','preset.create','L','pre-zk1hnayyx1hw',NULL,NULL,'{"name": "L", "tier": "L", "cpu_milli": null, "memory_mib": null, "default": true}','system preset.create l pre-zk1hnayyx1hw {"name": "l", "tier": "l", "cpu_milli": null, "memory_mib": null, "default": true}');
INSERT INTO "audit" VALUES(12,1804669200000,'system','preset.create','XL','pre-kg5m7mqsxnz6',NULL,NULL,'{"name": "XL", "tier": "XL", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create xl pre-kg5m7mqsxnz6 {"name": "xl", "tier": "xl", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(13,1804669200000,'system','preset.create','exclusive','pre-p3a6k062qke4',NULL,NULL,'{"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create exclusive pre-p3a6k062qke4 {"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(14,1804669200000,'admin@localhost','cluster.create','main','clu-zpt2fcfwkgns',NULL,NULL,'{"region": "default"}','admin@localhost cluster.create main clu-zpt2fcfwkgns {"region": "default"}');
INSERT INTO "audit" VALUES(15,1804669200000,'system','cluster.join','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.join main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(16,1804669200000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(17,1804669200000,'system','offering.create','A100','off-4yedr1q9wk02',NULL,NULL,'{"model": "NVIDIA A100"}','system offering.create a100 off-4yedr1q9wk02 {"model": "nvidia a100"}');
INSERT INTO "audit" VALUES(18,1804669200000,'system','storage_pool.create','main','spl-w1drm01qyqr3',NULL,NULL,'{"storage_class": "standard"}','system storage_pool.create main spl-w1drm01qyqr3 {"storage_class": "standard"}');
INSERT INTO "audit" VALUES(19,1804669200000,'admin@localhost','organization.create','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{}','admin@localhost organization.create acme org-vbn9dzhy67br {}');
INSERT INTO "audit" VALUES(20,1804669200000,'admin@localhost','group.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','admin@localhost group.create acme/vision grp-35p3hss0hj3f {}');
INSERT INTO "audit" VALUES(21,1804669200000,'admin@localhost','user.create','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ada@acme.test usr-v0kxck6d7q4c {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(22,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(23,1804669200000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(24,1804669200000,'admin@localhost','credits.allocate','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate ada@acme.test usr-v0kxck6d7q4c {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(25,1804669200000,'admin@localhost','key.create','ada@acme.test','key-pghky4bjszp6','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-pghky4bjszp6 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(26,1804669200000,'admin@localhost','offering.update','A100','off-4yedr1q9wk02',NULL,NULL,'{"region": "north", "rate": "2"}','admin@localhost offering.update a100 off-4yedr1q9wk02 {"region": "north", "rate": "2"}');
INSERT INTO "audit" VALUES(27,1804669200000,'admin@localhost','image.create','torch','img-cmbe0c0s2jkf',NULL,NULL,'{"reference": "images.example.test/torch:2"}','admin@localhost image.create torch img-cmbe0c0s2jkf {"reference": "images.example.test/torch:2"}');
INSERT INTO "audit" VALUES(28,1804669200000,'admin@localhost','registry.set','images.example.test','reg-8xh3m3rs6rjw',NULL,NULL,'{"username": "puller"}','admin@localhost registry.set images.example.test reg-8xh3m3rs6rjw {"username": "puller"}');
INSERT INTO "audit" VALUES(29,1804669200000,'admin@localhost','node_pool.create','research','npl-jxc9za3585fc',NULL,NULL,'{"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}','admin@localhost node_pool.create research npl-jxc9za3585fc {"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}');
INSERT INTO "audit" VALUES(30,1804669200000,'admin@localhost','node.update','node-1','nod-5vccsr25xq2j',NULL,NULL,'{"pool": "research"}','admin@localhost node.update node-1 nod-5vccsr25xq2j {"pool": "research"}');
INSERT INTO "audit" VALUES(31,1804669200000,'admin@localhost','policy.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"max_sessions": 20}','admin@localhost policy.set acme org-vbn9dzhy67br {"max_sessions": 20}');
INSERT INTO "audit" VALUES(32,1804669200000,'admin@localhost','branding.update','branding','branding',NULL,NULL,'{"name": "Campus GPUs", "color": "#8c1515"}','admin@localhost branding.update branding branding {"name": "campus gpus", "color": "#8c1515"}');
INSERT INTO "audit" VALUES(33,1804669200000,'admin@localhost','recipe.publish','acme/vision/house-notebook','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"version": 1}','admin@localhost recipe.publish acme/vision/house-notebook grp-35p3hss0hj3f {"version": 1}');
INSERT INTO "audit" VALUES(34,1804669200000,'admin@localhost','workspace.create','acme/vision/thesis','wsp-6mmkcqxwg0ek','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"description": "", "budget": "50", "period": "month", "time_zone": "UTC", "at_budget": "warn"}','admin@localhost workspace.create acme/vision/thesis wsp-6mmkcqxwg0ek {"description": "", "budget": "50", "period": "month", "time_zone": "utc", "at_budget": "warn"}');
INSERT INTO "audit" VALUES(35,1804669200000,'admin@localhost','billing.update_settings','platform','platform',NULL,NULL,'{"name": "Campus Computing", "payment_days": 60}','admin@localhost billing.update_settings platform platform {"name": "campus computing", "payment_days": 60}');
INSERT INTO "audit" VALUES(36,1804669200000,'admin@localhost','plan.create','team','pln-5cj9j1q27jhr',NULL,NULL,'{"name": "team", "price": "100", "currency": "EUR", "credits": "100"}','admin@localhost plan.create team pln-5cj9j1q27jhr {"name": "team", "price": "100", "currency": "eur", "credits": "100"}');
INSERT INTO "audit" VALUES(37,1804669200000,'admin@localhost','pack.create','extra','pak-6d1m80mm1h8p',NULL,NULL,'{"name": "extra", "credits": "10", "price": "12", "currency": "EUR"}','admin@localhost pack.create extra pak-6d1m80mm1h8p {"name": "extra", "credits": "10", "price": "12", "currency": "eur"}');
INSERT INTO "audit" VALUES(38,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "70.967741", "giver": "platform", "note": "Plan team, 22 of 31 days (charge 1)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "70.967741", "giver": "platform", "note": "plan team, 22 of 31 days (charge 1)"}');
INSERT INTO "audit" VALUES(39,1804669200000,'admin@localhost','subscription.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team", "at_month_end": false}','admin@localhost subscription.set acme org-vbn9dzhy67br {"plan": "team", "at_month_end": false}');
INSERT INTO "audit" VALUES(40,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "10", "giver": "platform", "note": "Credit pack extra (charge 2)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "10", "giver": "platform", "note": "credit pack extra (charge 2)"}');
INSERT INTO "audit" VALUES(41,1804669200000,'admin@localhost','pack.buy','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"pack": "extra", "quantity": 1}','admin@localhost pack.buy acme org-vbn9dzhy67br {"pack": "extra", "quantity": 1}');
INSERT INTO "audit" VALUES(42,1804669200000,'ada@acme.test','session.create','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "L"}','ada@acme.test session.create finished ses-d9s90sht3qg8 {"kind": "job", "preset": "l"}');
INSERT INTO "audit" VALUES(43,1804669200000,'system','volume.create','home','vol-y7pdbwew72ns','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-y7pdbwew72ns {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(44,1804672800000,'system','session.terminated','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "completed"}','system session.terminated finished ses-d9s90sht3qg8 {"reason": "completed"}');
INSERT INTO "audit" VALUES(45,1807351200000,'system','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": "Plan team (charge 3)"}','system credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": "plan team (charge 3)"}');
INSERT INTO "audit" VALUES(46,1807351200000,'system','subscription.renew','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team"}','system subscription.renew acme org-vbn9dzhy67br {"plan": "team"}');
INSERT INTO "audit" VALUES(47,1807351200000,'system','invoice.issue','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"total": "82.96 EUR"}','system invoice.issue inv-000001 inv-000001 {"total": "82.96 eur"}');
INSERT INTO "audit" VALUES(48,1807351200000,'admin@localhost','payment.record','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"reference": "transfer 1", "amount": "20.00 EUR"}','admin@localhost payment.record inv-000001 inv-000001 {"reference": "transfer 1", "amount": "20.00 eur"}');
INSERT INTO "audit" VALUES(49,1807351200000,'system','backup.restore','earlier','',NULL,NULL,'{"later_volumes": {"vol-sn7783mfa4sm": "stray of ada@acme.test"}, "next_numbers": ["CN-000002"], "taken_at": "2027-04-10T10:00:00Z"}','backup.restore');
INSERT INTO "audit" VALUES(50,1807351260000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(51,1807351260000,'system','stray.find','vol-sn7783mfa4sm','vol-sn7783mfa4sm',NULL,NULL,'{"kind": "volume", "user": null}','system stray.find vol-sn7783mfa4sm vol-sn7783mfa4sm {"kind": "volume", "user": null}');
INSERT INTO "audit" VALUES(52,1807351260000,'admin@localhost','credit_note.issue','CN-000002','CN-000002','org-vbn9dzhy67br',NULL,'{"total": "-1.00 EUR"}','admin@localhost credit_note.issue cn-000002 cn-000002 {"total": "-1.00 eur"}');
INSERT INTO "audit" VALUES(53,1807351260000,'admin@localhost','user.create','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create bob@acme.test usr-fe6dsgxfpyyn {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(54,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(55,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(56,1807351260000,'admin@localhost','credits.allocate','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate bob@acme.test usr-fe6dsgxfpyyn {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(57,1807351260000,'admin@localhost','key.create','bob@acme.test','key-zp36qvgrg90z','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create bob@acme.test key-zp36qvgrg90z {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(58,1807351260000,'admin@localhost','role.create','auditor','rol-n7nz0pskq87q',NULL,NULL,'{"based_on": "member", "permissions": ["view"]}','admin@localhost role.create auditor rol-n7nz0pskq87q {"based_on": "member", "permissions": ["view"]}');
INSERT INTO "audit" VALUES(59,1807351260000,'admin@localhost','user.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ci@acme.service.invalid usr-7wdyp3chb9wg {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(60,1807351260000,'admin@localhost','service_account.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"role": "member"}','admin@localhost service_account.create ci@acme.service.invalid usr-7wdyp3chb9wg {"role": "member"}');
INSERT INTO "audit" VALUES(61,1807351260000,'admin@localhost','key.create','ci@acme.service.invalid','key-x7j1cw0hy0er','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ci@acme.service.invalid key-x7j1cw0hy0er {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(62,1807351260000,'admin@localhost','sign_up.configure','sign-up','sign-up',NULL,NULL,'{"mode": "group", "group": "acme/vision", "domains": []}','admin@localhost sign_up.configure sign-up sign-up {"mode": "group", "group": "acme/vision", "domains": []}');
INSERT INTO "audit" VALUES(63,1807351260000,'system','sign_up.request','newcomer@example.test','sup-0nsj1rszkp1y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','system sign_up.request newcomer@example.test sup-0nsj1rszkp1y {}');
INSERT INTO "audit" VALUES(64,1807351260000,'ada@acme.test','ssh_key.add','ada@acme.test','ssh-s1vptx05xz1b','org-vbn9dzhy67br',NULL,'{"name": "ssh-ed25519", "fingerprint": "SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk"}','ada@acme.test ssh_key.add ada@acme.test ssh-s1vptx05xz1b {"name": "ssh-ed25519", "fingerprint": "sha256:kmycvdi2gkpewxb6xljrzb8jhsy2hm8luhmfp9gmvqk"}');
INSERT INTO "audit" VALUES(65,1807351260000,'admin@localhost','provider.create','campus','idp-ze4mhxc4z2nn','org-vbn9dzhy67br',NULL,'{"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:33379", "organization": "acme", "client_secret": "changed"}','admin@localhost provider.create campus idp-ze4mhxc4z2nn {"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:33379", "organization": "acme", "client_secret": "changed"}');
INSERT INTO "audit" VALUES(66,1798678567891,'bob@acme.test','user.connect','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"provider": "campus", "subject": "bob"}','bob@acme.test user.connect bob@acme.test usr-fe6dsgxfpyyn {"provider": "campus", "subject": "bob"}');
INSERT INTO "audit" VALUES(67,1807351260000,'bob@acme.test','two_factor.enable','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br',NULL,'{}','bob@acme.test two_factor.enable bob@acme.test usr-fe6dsgxfpyyn {}');
INSERT INTO "audit" VALUES(68,1807351260000,'admin@localhost','user.create','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create leaver@acme.test usr-mm4httxn43fy {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(69,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(70,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(71,1807351260000,'admin@localhost','credits.allocate','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate leaver@acme.test usr-mm4httxn43fy {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(72,1807351260000,'admin@localhost','key.create','leaver@acme.test','key-a58y25nkrqmx','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create leaver@acme.test key-a58y25nkrqmx {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(73,1807351260000,'admin@localhost','allowance.create','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "UTC", "group": null, "through": true, "note": ""}','admin@localhost allowance.create acme/vision alw-nbp0r2c9c5ad {"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "utc", "group": null, "through": true, "note": ""}');
INSERT INTO "audit" VALUES(74,1807351260000,'admin@localhost','allowance.paid','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"number": 0, "total": "0"}','admin@localhost allowance.paid acme/vision alw-nbp0r2c9c5ad {"number": 0, "total": "0"}');
INSERT INTO "audit" VALUES(75,1807351260000,'admin@localhost','expiry.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"last_day": "2099-01-31"}','admin@localhost expiry.create acme/vision grp-35p3hss0hj3f {"last_day": "2099-01-31"}');
INSERT INTO "audit" VALUES(76,1807351260000,'ada@acme.test','credits.request','ada@acme.test','req-7jj777es8agx','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "5", "reason": "A deadline"}','ada@acme.test credits.request ada@acme.test req-7jj777es8agx {"amount": "5", "reason": "a deadline"}');
INSERT INTO "audit" VALUES(77,1807351260000,'leaver@acme.test','session.create','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','leaver@acme.test session.create notebook-7c3fsq ses-7c3fsq4bme4m {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(78,1807351260000,'system','volume.create','home','vol-gsme1zvf605q','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-gsme1zvf605q {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(79,1807351320000,'admin@localhost','session.stop','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "user_removed"}','admin@localhost session.stop notebook-7c3fsq ses-7c3fsq4bme4m {"reason": "user_removed"}');
INSERT INTO "audit" VALUES(80,1807351320000,'admin@localhost','credits.reclaim','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "99.9375", "giver": "acme/vision", "note": "Left the group"}','admin@localhost credits.reclaim leaver@acme.test usr-mm4httxn43fy {"amount": "99.9375", "giver": "acme/vision", "note": "left the group"}');
INSERT INTO "audit" VALUES(81,1807351320000,'admin@localhost','user.remove','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"volumes_kept_until": "2027-05-10 10:02 UTC"}','admin@localhost user.remove leaver@acme.test usr-mm4httxn43fy {"volumes_kept_until": "2027-05-10 10:02 utc"}');
INSERT INTO "audit" VALUES(82,1807351320000,'admin@localhost','mail_server.set','mail.invalid','mail',NULL,NULL,'{"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}','admin@localhost mail_server.set mail.invalid mail {"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}');
INSERT INTO "audit" VALUES(83,1807351320000,'admin@localhost','webhook.allow_networks','platform','platform',NULL,NULL,'{"networks": ["10.1.0.0/16"]}','admin@localhost webhook.allow_networks platform platform {"networks": ["10.1.0.0/16"]}');
INSERT INTO "audit" VALUES(84,1807351320000,'ada@acme.test','webhook.create','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"origin": "https://hook.invalid"}','ada@acme.test webhook.create chat whk-g795ff0rdzrq {"origin": "https://hook.invalid"}');
INSERT INTO "audit" VALUES(85,1807351320000,'ada@acme.test','webhook.test','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test webhook.test chat whk-g795ff0rdzrq {}');
INSERT INTO "audit" VALUES(86,1807351320000,'ada@acme.test','user.set_notifications','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"mail": {"job": false}}','ada@acme.test user.set_notifications ada@acme.test usr-v0kxck6d7q4c {"mail": {"job": false}}');
INSERT INTO "audit" VALUES(87,1807351320000,'ada@acme.test','secret.set','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test secret.set ada@acme.test usr-v0kxck6d7q4c {}');
INSERT INTO "audit" VALUES(88,1807351320000,'ada@acme.test','volume.create','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','ada@acme.test volume.create old vol-8xc6bwjygk4z {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(89,1807351320000,'ada@acme.test','volume.delete','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test volume.delete old vol-8xc6bwjygk4z {}');
INSERT INTO "audit" VALUES(90,1807351320000,'ada@acme.test','session.create','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','ada@acme.test session.create notebook ses-qfa11veh6t0g {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(91,1807351320000,'ada@acme.test','session.set_app','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}','ada@acme.test session.set_app notebook ses-qfa11veh6t0g {"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}');
INSERT INTO "audit" VALUES(92,1807351320000,'ada@acme.test','session.open','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test session.open notebook ses-qfa11veh6t0g {}');
INSERT INTO "audit" VALUES(93,1807351320000,'ada@acme.test','session.create','first','ses-d0et7aq6y04x','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create first ses-d0et7aq6y04x {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(94,1807351320000,'ada@acme.test','session.create','second','ses-xr3kt65paz29','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create second ses-xr3kt65paz29 {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(95,1807351320000,'ada@acme.test','array.create','array-1nbq6b','arr-1nbq6btr1t4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"jobs": 4, "parallel": 1}','ada@acme.test array.create array-1nbq6b arr-1nbq6btr1t4z {"jobs": 4, "parallel": 1}');
INSERT INTO "audit" VALUES(96,1807351320000,'ada@acme.test','schedule.create','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"cron": "0 0 * * *", "time_zone": "UTC"}','ada@acme.test schedule.create nightly sch-z6s0acb9vf3y {"cron": "0 0 * * *", "time_zone": "utc"}');
INSERT INTO "audit" VALUES(97,1807351320000,'ada@acme.test','schedule.run','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test schedule.run nightly sch-z6s0acb9vf3y {}');
INSERT INTO "audit" VALUES(98,1807351320000,'ada@acme.test','session.create','nightly-20270410-1002','ses-sgphcbj8hr9v','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','ada@acme.test session.create nightly-20270410-1002 ses-sgphcbj8hr9v {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(99,1807351320000,'ada@acme.test','endpoint.create','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"model": "acme/model", "recipe": null}','ada@acme.test endpoint.create model end-qtbdd4cf2rbf {"model": "acme/model", "recipe": null}');
INSERT INTO "audit" VALUES(100,1807351320000,'ada@acme.test','session.create','model-1','ses-rtb526fspzxc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "replica", "preset": "S"}','ada@acme.test session.create model-1 ses-rtb526fspzxc {"kind": "replica", "preset": "s"}');
INSERT INTO "audit" VALUES(101,1807351320000,'ada@acme.test','endpoint.create_key','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"key": "first", "user": "ada@acme.test"}','ada@acme.test endpoint.create_key model end-qtbdd4cf2rbf {"key": "first", "user": "ada@acme.test"}');
INSERT INTO "audit" VALUES(102,1807351320000,'system','session.create','array-1nbq6b.0','ses-rmdm4pm7xxqb','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','system session.create array-1nbq6b.0 ses-rmdm4pm7xxqb {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(103,1807351320000,'admin@localhost','reservation.create','class','rsv-fc2syfxtbhr2','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"seats": 1, "starts_at": "2099-01-04T09:00:00", "weekly": false}','admin@localhost reservation.create class rsv-fc2syfxtbhr2 {"seats": 1, "starts_at": "2099-01-04t09:00:00", "weekly": false}');
INSERT INTO "audit" VALUES(104,1807351320000,'ada@acme.test','dashboard.create','mine','dsh-pgjz5r1g0p7n','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"shared_with": null}','ada@acme.test dashboard.create mine dsh-pgjz5r1g0p7n {"shared_with": null}');
INSERT INTO "audit" VALUES(105,1807351320000,'admin@localhost','alert_rule.create','warm','rul-n8fg2164pge3',NULL,NULL,'{"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}','admin@localhost alert_rule.create warm rul-n8fg2164pge3 {"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}');
INSERT INTO "audit" VALUES(106,1807351320000,'admin@localhost','silence.create','rule=card-hot','sil-3z0gm3b32m75',NULL,NULL,'{"until": "2027-04-10T11:02:00+00:00", "note": ""}','admin@localhost silence.create rule=card-hot sil-3z0gm3b32m75 {"until": "2027-04-10t11:02:00+00:00", "note": ""}');
INSERT INTO "audit" VALUES(107,1807351400000,'system','card.cordon','Card 1 of node-1','crd-kfqzjscyghp9',NULL,NULL,'{"fault": "It has fallen off the bus."}','system card.cordon card 1 of node-1 crd-kfqzjscyghp9 {"fault": "it has fallen off the bus."}');
INSERT INTO "audit" VALUES(108,1807351400000,'admin@localhost','user.create','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create grace@acme.test usr-dwrnxb2cn1gj {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(109,1807351400000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(110,1807351400000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(111,1807351400000,'admin@localhost','credits.allocate','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate grace@acme.test usr-dwrnxb2cn1gj {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(112,1807351400000,'admin@localhost','key.create','grace@acme.test','key-ea0rsnwxfmc5','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create grace@acme.test key-ea0rsnwxfmc5 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(113,1807351400000,'grace@acme.test','user.set_password','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br',NULL,'{}','grace@acme.test user.set_password grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(114,1807351400000,'grace@acme.test','secret.set','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','grace@acme.test secret.set grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(115,1807351400000,'system','cluster.create','local','clu-m6d590j19c87',NULL,NULL,'{"region": "default"}','system cluster.create local clu-m6d590j19c87 {"region": "default"}');
INSERT INTO "audit" VALUES(116,1807351400000,'system','cluster.join','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.join local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(117,1807351400000,'system','cluster.reachable','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.reachable local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(118,1807351400000,'system','offering.create','T4','off-vzqjpxk43kc0',NULL,NULL,'{"model": "T4"}','system offering.create t4 off-vzqjpxk43kc0 {"model": "t4"}');
INSERT INTO "audit" VALUES(119,1807351400000,'system','storage_pool.create','local','spl-x902m2f2r9c6',NULL,NULL,'{"storage_class": "local"}','system storage_pool.create local spl-x902m2f2r9c6 {"storage_class": "local"}');
INSERT INTO "audit" VALUES(120,1807351400000,'grace@acme.test','volume.create','data','vol-bkq825jhc5ex','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','grace@acme.test volume.create data vol-bkq825jhc5ex {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(121,1807351400000,'grace@acme.test','session.create','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','grace@acme.test session.create session-4vwq3e ses-4vwq3ezhyfhh {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(122,1807351400000,'grace@acme.test','session.create','job-78szpx','ses-78szpx8n55yc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','grace@acme.test session.create job-78szpx ses-78szpx8n55yc {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(123,1807351400000,'system','volume.create','home','vol-9h2dr1ajf20b','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-9h2dr1ajf20b {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(124,1807351400000,'grace@acme.test','session.pause','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','grace@acme.test session.pause session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(125,1807351400000,'system','session.paused','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','system session.paused session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(126,1807351400000,'admin@localhost','key.create','ada@acme.test','key-b1akrts8vj3x','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-b1akrts8vj3x {"name": "", "scope": "full"}');
CREATE TABLE billing_settings (
	id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_billing_settings PRIMARY KEY (id)
);
INSERT INTO "billing_settings" VALUES(1,'{"seller":{"name":"Campus Computing","address":[],"tax_id":""},"taxes":[],"payment_days":60,"payment_instructions":"","suspend_after_days":null,"self_service":true,"offerings_without_plan":null}');
CREATE TABLE bookings (
	run_id TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	cards JSON NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	"exclusive" BOOLEAN NOT NULL, 
	spot BOOLEAN NOT NULL, 
	stray_in TEXT, 
	CONSTRAINT pk_bookings PRIMARY KEY (run_id, rank)
);
INSERT INTO "bookings" VALUES('run-x5xa2efv3gf9',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-wf4nvqbfhdyy',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-aa9jsnyvzc26',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-ft4w76pkbx7w',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-7nymzspqmetr',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-bk6papp0vxkq',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-e2qmy9ys2r9b',0,'nod-eaaaczba2wn0',375,1536,'["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"]',1024,625,0,0,NULL);
CREATE TABLE books (
	id BIGINT NOT NULL, 
	closed_until BIGINT NOT NULL, 
	chased_on BIGINT NOT NULL, 
	CONSTRAINT pk_books PRIMARY KEY (id)
);
INSERT INTO "books" VALUES(1,1806537600000,1807315200000);
CREATE TABLE branding (
	id BIGINT NOT NULL, 
	name TEXT, 
	color TEXT, 
	logo_png BLOB, 
	CONSTRAINT pk_branding PRIMARY KEY (id)
);
INSERT INTO "branding" VALUES(1,'Campus GPUs','#8c1515',NULL);
CREATE TABLE changes (
	position BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	cluster_id TEXT, 
	CONSTRAINT pk_changes PRIMARY KEY (position)
);
INSERT INTO "changes" VALUES(1,'audit','',NULL);
INSERT INTO "changes" VALUES(2,'wallet','org-n25ntndyje91',NULL);
INSERT INTO "changes" VALUES(3,'wallet','grp-thqg41x9bmwy',NULL);
INSERT INTO "changes" VALUES(4,'wallet','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(5,'audit','',NULL);
INSERT INTO "changes" VALUES(6,'audit','',NULL);
INSERT INTO "changes" VALUES(7,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(8,'rules','',NULL);
INSERT INTO "changes" VALUES(9,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(10,'audit','',NULL);
INSERT INTO "changes" VALUES(11,'audit','',NULL);
INSERT INTO "changes" VALUES(12,'audit','',NULL);
INSERT INTO "changes" VALUES(13,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(14,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(15,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(16,'audit','',NULL);
INSERT INTO "changes" VALUES(17,'rules','',NULL);
INSERT INTO "changes" VALUES(18,'audit','',NULL);
INSERT INTO "changes" VALUES(19,'audit','',NULL);
INSERT INTO "changes" VALUES(20,'audit','',NULL);
INSERT INTO "changes" VALUES(21,'rules','',NULL);
INSERT INTO "changes" VALUES(22,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(23,'rules','',NULL);
INSERT INTO "changes" VALUES(24,'audit','',NULL);
INSERT INTO "changes" VALUES(25,'audit','',NULL);
INSERT INTO "changes" VALUES(26,'audit','',NULL);
INSERT INTO "changes" VALUES(27,'rules','',NULL);
INSERT INTO "changes" VALUES(28,'audit','',NULL);
INSERT INTO "changes" VALUES(29,'audit','',NULL);
INSERT INTO "changes" VALUES(30,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(31,'rules','',NULL);
INSERT INTO "changes" VALUES(32,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(33,'session','ses-d9s90sht3qg8',NULL);
INSERT INTO "changes" VALUES(34,'volume','vol-y7pdbwew72ns','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(35,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(36,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(37,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(38,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(39,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(40,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(41,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(42,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(43,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(44,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(45,'outbox','ntc-2ngtzr7yrn83',NULL);
INSERT INTO "changes" VALUES(46,'inbox','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(47,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(48,'rules','',NULL);
INSERT INTO "changes" VALUES(49,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(50,'audit','',NULL);
INSERT INTO "changes" VALUES(51,'outbox','ntc-ssw7ck73h15a',NULL);
INSERT INTO "changes" VALUES(52,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(53,'audit','',NULL);
INSERT INTO "changes" VALUES(54,'audit','',NULL);
INSERT INTO "changes" VALUES(55,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(56,'audit','',NULL);
INSERT INTO "changes" VALUES(57,'outbox','ntc-a25r6rqn8c6w',NULL);
INSERT INTO "changes" VALUES(58,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(59,'audit','',NULL);
INSERT INTO "changes" VALUES(60,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(61,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(62,'wallet','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(63,'audit','',NULL);
INSERT INTO "changes" VALUES(64,'audit','',NULL);
INSERT INTO "changes" VALUES(65,'audit','',NULL);
INSERT INTO "changes" VALUES(66,'audit','',NULL);
INSERT INTO "changes" VALUES(67,'audit','',NULL);
INSERT INTO "changes" VALUES(68,'audit','',NULL);
INSERT INTO "changes" VALUES(69,'outbox','ntc-m83vez1934ph',NULL);
INSERT INTO "changes" VALUES(70,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(71,'access','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(72,'audit','',NULL);
INSERT INTO "changes" VALUES(73,'audit','',NULL);
INSERT INTO "changes" VALUES(74,'audit','',NULL);
INSERT INTO "changes" VALUES(75,'outbox','ntc-95240w4hq6br',NULL);
INSERT INTO "changes" VALUES(76,'inbox','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(77,'audit','',NULL);
INSERT INTO "changes" VALUES(78,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(79,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(80,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(81,'audit','',NULL);
INSERT INTO "changes" VALUES(82,'audit','',NULL);
INSERT INTO "changes" VALUES(83,'audit','',NULL);
INSERT INTO "changes" VALUES(84,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(85,'outbox','ntc-ktst6jewsc63',NULL);
INSERT INTO "changes" VALUES(86,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(87,'session','ses-7c3fsq4bme4m',NULL);
INSERT INTO "changes" VALUES(88,'volume','vol-gsme1zvf605q','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(89,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(90,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(91,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(92,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(93,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(94,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(95,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(96,'audit','',NULL);
INSERT INTO "changes" VALUES(97,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(98,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(99,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(100,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(101,'access','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(102,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(103,'outbox','mail',NULL);
INSERT INTO "changes" VALUES(104,'audit','',NULL);
INSERT INTO "changes" VALUES(105,'audit','',NULL);
INSERT INTO "changes" VALUES(106,'audit','',NULL);
INSERT INTO "changes" VALUES(107,'outbox','msg-pq0qjanv62nw',NULL);
INSERT INTO "changes" VALUES(108,'audit','',NULL);
INSERT INTO "changes" VALUES(109,'audit','',NULL);
INSERT INTO "changes" VALUES(110,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(111,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(112,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(113,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(114,'session','ses-qfa11veh6t0g',NULL);
INSERT INTO "changes" VALUES(115,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(116,'run','run-wf4nvqbfhdyy','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(117,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(118,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(119,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(120,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(121,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(122,'session','ses-d0et7aq6y04x',NULL);
INSERT INTO "changes" VALUES(123,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(124,'run','run-aa9jsnyvzc26','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(125,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(126,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(127,'session','ses-xr3kt65paz29',NULL);
INSERT INTO "changes" VALUES(128,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(129,'job','sch-z6s0acb9vf3y',NULL);
INSERT INTO "changes" VALUES(130,'audit','',NULL);
INSERT INTO "changes" VALUES(131,'session','ses-sgphcbj8hr9v',NULL);
INSERT INTO "changes" VALUES(132,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(133,'session','ses-rtb526fspzxc',NULL);
INSERT INTO "changes" VALUES(134,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(135,'session','ses-rmdm4pm7xxqb',NULL);
INSERT INTO "changes" VALUES(136,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(137,'run','run-ft4w76pkbx7w','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(138,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(139,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(140,'run','run-7nymzspqmetr','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(141,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(142,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(143,'run','run-bk6papp0vxkq','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(144,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(145,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(146,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(147,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(148,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(149,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(150,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(151,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(152,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(153,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(154,'audit','',NULL);
INSERT INTO "changes" VALUES(155,'audit','',NULL);
INSERT INTO "changes" VALUES(156,'alert','',NULL);
INSERT INTO "changes" VALUES(157,'alert','',NULL);
INSERT INTO "changes" VALUES(158,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(159,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(160,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(161,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(162,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(163,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(164,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(165,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(166,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(167,'audit','',NULL);
INSERT INTO "changes" VALUES(168,'alert','',NULL);
INSERT INTO "changes" VALUES(169,'outbox','ntc-sdqrajn59dvb',NULL);
INSERT INTO "changes" VALUES(170,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(171,'outbox','ntc-w9p11tan4n4v',NULL);
INSERT INTO "changes" VALUES(172,'outbox','ntc-v5c4vxbr3jnk',NULL);
INSERT INTO "changes" VALUES(173,'inbox','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(174,'audit','',NULL);
INSERT INTO "changes" VALUES(175,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(176,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(177,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(178,'outbox','msg-3qw5cjnd0ppm',NULL);
INSERT INTO "changes" VALUES(179,'audit','',NULL);
INSERT INTO "changes" VALUES(180,'audit','',NULL);
INSERT INTO "changes" VALUES(181,'audit','',NULL);
INSERT INTO "changes" VALUES(182,'audit','',NULL);
INSERT INTO "changes" VALUES(183,'audit','',NULL);
INSERT INTO "changes" VALUES(184,'cluster','clu-m6d590j19c87',NULL);
INSERT INTO "changes" VALUES(185,'rules','',NULL);
INSERT INTO "changes" VALUES(186,'node','nod-eaaaczba2wn0',NULL);
INSERT INTO "changes" VALUES(187,'volume','vol-bkq825jhc5ex','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(188,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(189,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(190,'session','ses-4vwq3ezhyfhh',NULL);
INSERT INTO "changes" VALUES(191,'session','ses-78szpx8n55yc',NULL);
INSERT INTO "changes" VALUES(192,'volume','vol-9h2dr1ajf20b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(193,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(194,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(195,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(196,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(197,'run','run-e2qmy9ys2r9b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(198,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(199,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(200,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(201,'audit','',NULL);
INSERT INTO "changes" VALUES(202,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(203,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(204,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(205,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(206,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(207,'audit','',NULL);
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	organization_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	description TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	credits BIGINT NOT NULL, 
	invoice TEXT, 
	CONSTRAINT pk_charges PRIMARY KEY (id), 
	CONSTRAINT fk_charges_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_charges_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "charges" VALUES(1,'org-vbn9dzhy67br','plan','Plan team, 22 of 31 days',1804636800000,1806537600000,'EUR',7096,70967741,'INV-000001');
INSERT INTO "charges" VALUES(2,'org-vbn9dzhy67br','pack','Credit pack extra',1804636800000,1804723200000,'EUR',1200,10000000,'INV-000001');
INSERT INTO "charges" VALUES(3,'org-vbn9dzhy67br','plan','Plan team',1806537600000,1809129600000,'EUR',10000,100000000,NULL);
CREATE TABLE cluster_contacts (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	measured_at BIGINT NOT NULL, 
	CONSTRAINT pk_cluster_contacts PRIMARY KEY (cluster_id), 
	CONSTRAINT fk_cluster_contacts_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "cluster_contacts" VALUES('clu-zpt2fcfwkgns','stream-1',22,1807351400000,1807351400000);
INSERT INTO "cluster_contacts" VALUES('clu-m6d590j19c87','7cea8f65a197c04d',5,1807351400000,1807351400000);
CREATE TABLE clusters (
	region TEXT NOT NULL, 
	join_digest TEXT, 
	join_expires_at BIGINT, 
	operator_digest TEXT, 
	gateway_digest TEXT, 
	facts TEXT, 
	gateway TEXT, 
	gateway_seen_at BIGINT, 
	reachable BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_clusters PRIMARY KEY (id), 
	CONSTRAINT uq_clusters_name UNIQUE (name)
);
INSERT INTO "clusters" VALUES('default','cc58746d2d485d2c4868c83918c203c8529833791d3a65a8cff6f24e3eda1a21',NULL,'972dfd0743415ab6fe2491f0225b64681ac87a9afc3a925a913dd2eb12aac430','5800bbec9f83e796da11b0024d0bdaedeb0ca70ab31c3c0787e024c8e82fd867','{"runtime":"kubernetes","enforcement":"hami","admins_only":false,"runs_images":true,"storage_classes":["standard"],"one_node_classes":[]}','{"url":"http://localhost:8701","session_domain":null,"session_ports":[8800,8809],"ssh_port":null,"ssh_host":null,"ca":null}',1807351320000,1,1804669200000,'clu-zpt2fcfwkgns','main');
INSERT INTO "clusters" VALUES('default','73c06c18640c4c853e49cd77d8be295ff1569f16c2c21c8ba759e2e6ca985a4f',NULL,'85bbb306a251174132e0148226e5fc81cb7b4fd92a886977ea7b901d3ad1f1b2','f2770fb8786edb1187f0df4fa1721cb4a51f306a4296e2157e1eb06bcc39a531','{"runtime":"process","enforcement":"none","admins_only":false,"runs_images":false,"storage_classes":["local"],"one_node_classes":[]}',NULL,NULL,1,1807351400000,'clu-m6d590j19c87','local');
CREATE TABLE credit_requests (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	requester_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	giver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	state TEXT NOT NULL, 
	granted BIGINT, 
	answer TEXT NOT NULL, 
	decided_by TEXT, 
	created_at BIGINT NOT NULL, 
	decided_at BIGINT, 
	CONSTRAINT pk_credit_requests PRIMARY KEY (id), 
	CONSTRAINT fk_credit_requests_requester_id FOREIGN KEY(requester_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "credit_requests" VALUES('req-7jj777es8agx','org-vbn9dzhy67br','usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',5000000,'A deadline','pending',NULL,'',NULL,1807351260000,NULL);
CREATE TABLE customers (
	id TEXT NOT NULL, 
	buyer TEXT NOT NULL, 
	taxes JSON, 
	tax_note TEXT NOT NULL, 
	self_service BOOLEAN, 
	currency TEXT, 
	plan_id TEXT, 
	next_plan_id TEXT, 
	renews_at BIGINT, 
	month_price BIGINT, 
	month_credits BIGINT, 
	suspension TEXT, 
	suspended_for_debt BOOLEAN NOT NULL, 
	pardoned_at BIGINT NOT NULL, 
	CONSTRAINT pk_customers PRIMARY KEY (id), 
	CONSTRAINT fk_customers_id FOREIGN KEY(id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_next_plan_id FOREIGN KEY(next_plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "customers" VALUES('org-vbn9dzhy67br','{"name":"","address":[],"tax_id":""}',NULL,'',NULL,'EUR','pln-5cj9j1q27jhr','pln-5cj9j1q27jhr',1809129600000,10000,100000000,NULL,0,0);
CREATE TABLE dashboards (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	audience TEXT, 
	layout TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_dashboards PRIMARY KEY (id), 
	CONSTRAINT fk_dashboards_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "dashboards" VALUES('dsh-pgjz5r1g0p7n','mine','usr-v0kxck6d7q4c',NULL,'{"widgets":[]}',1,1807351320000);
CREATE TABLE dependencies (
	waiter_id TEXT NOT NULL, 
	awaited_id TEXT NOT NULL, 
	must_succeed BOOLEAN NOT NULL, 
	CONSTRAINT pk_dependencies PRIMARY KEY (waiter_id, awaited_id)
);
INSERT INTO "dependencies" VALUES('ses-xr3kt65paz29','ses-d0et7aq6y04x',1);
CREATE TABLE device_requests (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT NOT NULL, 
	address TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	approved_by TEXT, 
	CONSTRAINT pk_device_requests PRIMARY KEY (code), 
	CONSTRAINT fk_device_requests_approved_by FOREIGN KEY(approved_by) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_device_requests_digest UNIQUE (digest)
);
INSERT INTO "device_requests" VALUES('BFGLDSVG','06025691b0b6863110275420df81776f01304c2a9b57ed00dd6732c6a7ffb24f','a laptop','127.0.0.1',1807351860000,NULL);
CREATE TABLE endpoint_key_use (
	key_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	requests BIGINT NOT NULL, 
	prompt_tokens BIGINT NOT NULL, 
	cached_tokens BIGINT NOT NULL, 
	completion_tokens BIGINT NOT NULL, 
	CONSTRAINT pk_endpoint_key_use PRIMARY KEY (key_id, day), 
	CONSTRAINT fk_endpoint_key_use_key_id FOREIGN KEY(key_id) REFERENCES endpoint_keys (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_key_use" VALUES('eky-nvy01n93ap8n',1807315200000,1,0,0,0);
CREATE TABLE endpoint_keys (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	requests_per_minute BIGINT, 
	tokens_per_minute BIGINT, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_endpoint_keys PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_keys_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_endpoint_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_keys" VALUES('eky-nvy01n93ap8n','end-qtbdd4cf2rbf','first','d8c0153212dcc1b3ae49b0294213b9397e5079c3d52822d7e5aa39831205f5df','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',NULL,NULL,1807351320000,NULL,NULL);
CREATE TABLE endpoint_replicas (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	model TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	store_run_id TEXT, 
	ready_run_id TEXT, 
	ready_since BIGINT, 
	unready_since BIGINT, 
	draining_since BIGINT, 
	CONSTRAINT pk_endpoint_replicas PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_replicas_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_replicas" VALUES('ses-rtb526fspzxc','end-qtbdd4cf2rbf',1,'decode',1,'acme/model','{"ready_path":"/v1/models","cache_salt":true,"handoff":null,"store":null,"store_memory_mib":2048}',NULL,'run-7nymzspqmetr',1807351320000,NULL,NULL);
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	want TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	scaling TEXT NOT NULL, 
	sealed_plan BLOB NOT NULL, 
	sealed_proven_plan BLOB, 
	revisions BIGINT NOT NULL, 
	replicas_made BIGINT NOT NULL, 
	wanted BIGINT NOT NULL, 
	wanted_at BIGINT NOT NULL, 
	most_needed BIGINT NOT NULL, 
	used_at BIGINT NOT NULL, 
	failures BIGINT NOT NULL, 
	retry_at BIGINT NOT NULL, 
	roomless_since BIGINT, 
	trouble TEXT, 
	failed_session_id TEXT, 
	refusal TEXT, 
	totals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_endpoints PRIMARY KEY (id), 
	CONSTRAINT fk_endpoints_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoints" VALUES('end-qtbdd4cf2rbf','model','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns','serving',1,'{"min_replicas":1,"max_replicas":1,"prefill_replicas":0,"target_in_flight":16,"scale_down_after_seconds":300,"request_wait_seconds":600,"ready_timeout_seconds":1800,"routing":"prefix"}',X'D21C4223E9A11F6C16E223F870649C1F51C73C65BF28E65F3BD25ED13584B0A5570DF8AA93F4F72AC0C626520F252FD3B2BB4BA364CF66F526B84F5D595E6CE6964AE545D43E8EEF652C1D29E8FEE68301DA615851F2E302A305266F0FBBEE83993B0D3C37D88DAA581F86E278B5B0687339740AA6C25533E247035EF14C93698710C894BB5D3638B76D81A4D890B821C17B9D8AD1D4ED5E31F16DF2174E1FF604DAD627E45632E72CF6632C9152F3B5BEDDC4AD6E90F27A848CBAF292F00489959B45561F27077C71CD63DD246DDA3D66D45C28B18A897FFEEDE9DAEF6B3D85CCEBEE7597BAE299BD1F19720F676BD3DA521CC381A4CCD68ED2255B28C8A8E48C9DEB022EC7B53F952556476972DBD6089578DE6BE4BC12D00CCDAB3E131E3088C353072EDF4AF782FA108B6FB7AE20E15527525BEF2F3241DD16531CF408AB731BFD010743D8F3E113F6465BFB3E01C89DFE1CFDBF7EDDF8A89B8CA6957B27C395262E370C2A603803E4456CB6A2C65F8757004BD7C8',X'D21C4223E9A11F6C16E223F870649C1F51C73C65BF28E65F3BD25ED13584B0A5570DF8AA93F4F72AC0C626520F252FD3B2BB4BA364CF66F526B84F5D595E6CE6964AE545D43E8EEF652C1D29E8FEE68301DA615851F2E302A305266F0FBBEE83993B0D3C37D88DAA581F86E278B5B0687339740AA6C25533E247035EF14C93698710C894BB5D3638B76D81A4D890B821C17B9D8AD1D4ED5E31F16DF2174E1FF604DAD627E45632E72CF6632C9152F3B5BEDDC4AD6E90F27A848CBAF292F00489959B45561F27077C71CD63DD246DDA3D66D45C28B18A897FFEEDE9DAEF6B3D85CCEBEE7597BAE299BD1F19720F676BD3DA521CC381A4CCD68ED2255B28C8A8E48C9DEB022EC7B53F952556476972DBD6089578DE6BE4BC12D00CCDAB3E131E3088C353072EDF4AF782FA108B6FB7AE20E15527525BEF2F3241DD16531CF408AB731BFD010743D8F3E113F6465BFB3E01C89DFE1CFDBF7EDDF8A89B8CA6957B27C395262E370C2A603803E4456CB6A2C65F8757004BD7C8',1,1,1,1807351400000,0,1807351400000,0,0,NULL,NULL,NULL,NULL,'{"failures": 0, "first_tokens": 0, "first_token_ms": 0, "requests": 1, "prompt_tokens": 0, "cached_tokens": 0, "completion_tokens": 0}',1807351320000);
CREATE TABLE expiries (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	zone TEXT NOT NULL, 
	note TEXT NOT NULL, 
	warned BOOLEAN NOT NULL, 
	returned BIGINT, 
	CONSTRAINT pk_expiries PRIMARY KEY (id)
);
INSERT INTO "expiries" VALUES('exp-ym0q6bzha8ax','org-vbn9dzhy67br','grp-35p3hss0hj3f',4073587200000,'UTC','',0,NULL);
CREATE TABLE failing_cards (
	id TEXT NOT NULL, 
	CONSTRAINT pk_failing_cards PRIMARY KEY (id)
);
INSERT INTO "failing_cards" VALUES('crd-kfqzjscyghp9');
CREATE TABLE grants (
	giver_id TEXT NOT NULL, 
	receiver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (giver_id, receiver_id), 
	CONSTRAINT ck_grants_no_debt CHECK (amount >= 0)
);
INSERT INTO "grants" VALUES('platform','org-n25ntndyje91',1000000000);
INSERT INTO "grants" VALUES('org-n25ntndyje91','grp-thqg41x9bmwy',1000000000);
INSERT INTO "grants" VALUES('grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',1000000000);
INSERT INTO "grants" VALUES('platform','org-vbn9dzhy67br',580967741);
INSERT INTO "grants" VALUES('org-vbn9dzhy67br','grp-35p3hss0hj3f',400000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-v0kxck6d7q4c',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-mm4httxn43fy',62500);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',100000000);
CREATE TABLE groups (
	organization_id TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT fk_groups_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_groups_organization_id_name UNIQUE (organization_id, name)
);
INSERT INTO "groups" VALUES('org-n25ntndyje91',1,1804669200000,'grp-thqg41x9bmwy','default');
INSERT INTO "groups" VALUES('org-vbn9dzhy67br',1,1804669200000,'grp-35p3hss0hj3f','vision');
CREATE TABLE head (
	id BIGINT NOT NULL, 
	epoch TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	pruned_to BIGINT NOT NULL, 
	settled_version BIGINT NOT NULL, 
	key_fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_head PRIMARY KEY (id)
);
INSERT INTO "head" VALUES(1,'epo-hntjdbrdk459',207,0,59,'9200b210889c0063');
CREATE TABLE holds (
	session_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	resting BOOLEAN NOT NULL, 
	CONSTRAINT pk_holds PRIMARY KEY (session_id), 
	CONSTRAINT ck_holds_no_debt CHECK (amount >= 0)
);
INSERT INTO "holds" VALUES('ses-7c3fsq4bme4m','usr-mm4httxn43fy',62500,0);
INSERT INTO "holds" VALUES('ses-qfa11veh6t0g','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-d0et7aq6y04x','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-sgphcbj8hr9v','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-rtb526fspzxc','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-rmdm4pm7xxqb','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-4vwq3ezhyfhh','usr-dwrnxb2cn1gj',62499,1);
INSERT INTO "holds" VALUES('ses-78szpx8n55yc','usr-dwrnxb2cn1gj',62500,0);
CREATE TABLE identities (
	user_id TEXT NOT NULL, 
	provider_id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	given_groups JSON NOT NULL, 
	given_admin_of JSON NOT NULL, 
	given_role TEXT, 
	CONSTRAINT pk_identities PRIMARY KEY (user_id, provider_id), 
	CONSTRAINT fk_identities_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_identities_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_identities_provider_id_subject UNIQUE (provider_id, subject)
);
INSERT INTO "identities" VALUES('usr-fe6dsgxfpyyn','idp-ze4mhxc4z2nn','bob','[]','[]',NULL);
CREATE TABLE images (
	reference TEXT NOT NULL, 
	description TEXT NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_images PRIMARY KEY (id), 
	CONSTRAINT uq_images_name UNIQUE (name)
);
INSERT INTO "images" VALUES('images.example.test/torch:2','',0,0,'img-cmbe0c0s2jkf','torch');
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(1,'usr-v0kxck6d7q4c','ntc-2ngtzr7yrn83',0);
INSERT INTO "inbox" VALUES(2,'usr-2ks5e1t3wjhf','ntc-ssw7ck73h15a',0);
INSERT INTO "inbox" VALUES(3,'usr-2ks5e1t3wjhf','ntc-a25r6rqn8c6w',0);
INSERT INTO "inbox" VALUES(4,'usr-2ks5e1t3wjhf','ntc-m83vez1934ph',0);
INSERT INTO "inbox" VALUES(5,'usr-fe6dsgxfpyyn','ntc-95240w4hq6br',0);
INSERT INTO "inbox" VALUES(6,'usr-2ks5e1t3wjhf','ntc-ktst6jewsc63',0);
INSERT INTO "inbox" VALUES(7,'usr-2ks5e1t3wjhf','ntc-sdqrajn59dvb',0);
INSERT INTO "inbox" VALUES(8,'usr-2ks5e1t3wjhf','ntc-w9p11tan4n4v',0);
INSERT INTO "inbox" VALUES(9,'usr-mm4httxn43fy','ntc-v5c4vxbr3jnk',0);
CREATE TABLE invoices (
	number TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	invoiced_month BIGINT, 
	corrects TEXT, 
	issued_at BIGINT NOT NULL, 
	overdue_at BIGINT, 
	currency TEXT NOT NULL, 
	subtotal BIGINT NOT NULL, 
	total BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	letterhead_id TEXT NOT NULL, 
	CONSTRAINT pk_invoices PRIMARY KEY (number), 
	CONSTRAINT fk_invoices_letterhead_id FOREIGN KEY(letterhead_id) REFERENCES letterheads (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_invoices_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_invoices_kind_serial UNIQUE (kind, serial), 
	CONSTRAINT uq_invoices_organization_id_invoiced_month UNIQUE (organization_id, invoiced_month)
);
INSERT INTO "invoices" VALUES('INV-000001','invoice',1,'org-vbn9dzhy67br',1803859200000,NULL,1807351200000,1812585600000,'EUR',8296,8296,'{"number":"INV-000001","kind":"invoice","corrects":null,"month":"2027-03","issued_on":"2027-04-10","due_on":"2027-06-09","seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"plan","description":"Plan team, 22 of 31 days","since":"2027-03-10","until":"2027-04-01","amount":"70.96","credits":"70.967741"},{"kind":"pack","description":"Credit pack extra","since":"2027-03-10","until":"2027-03-11","amount":"12.00","credits":"10"}],"subtotal":"82.96","taxes":[],"total":"82.96","usage":[{"offering":"A100","region":"default","card_hours":"0.25","credits":"0.25"}],"credits_used":"0.25","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
INSERT INTO "invoices" VALUES('CN-000002','credit_note',2,'org-vbn9dzhy67br',NULL,'INV-000001',1807351260000,NULL,'EUR',-100,-100,'{"number":"CN-000002","kind":"credit_note","corrects":"INV-000001","month":"2027-03","issued_on":"2027-04-10","due_on":null,"seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"credit","description":"An outage","since":"2027-04-10","until":"2027-04-11","amount":"-1.00","credits":"0"}],"subtotal":"-1.00","taxes":[],"total":"-1.00","usage":[],"credits_used":"0","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
CREATE TABLE lease (
	id BIGINT NOT NULL, 
	holder TEXT, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
INSERT INTO "lease" VALUES(1,NULL,0);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	source_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	session_id TEXT, 
	run_id TEXT, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (id), 
	CONSTRAINT ck_ledger_positive CHECK (amount > 0)
);
INSERT INTO "ledger" VALUES(1,1804669200000,'allocate',1000000000,'platform','org-n25ntndyje91',NULL,NULL,'');
INSERT INTO "ledger" VALUES(2,1804669200000,'allocate',1000000000,'org-n25ntndyje91','grp-thqg41x9bmwy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(3,1804669200000,'allocate',1000000000,'grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',NULL,NULL,'');
INSERT INTO "ledger" VALUES(4,1804669200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(5,1804669200000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(6,1804669200000,'allocate',100000000,'grp-35p3hss0hj3f','usr-v0kxck6d7q4c',NULL,NULL,'');
INSERT INTO "ledger" VALUES(7,1804669200000,'allocate',70967741,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team, 22 of 31 days (charge 1)');
INSERT INTO "ledger" VALUES(8,1804669200000,'allocate',10000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Credit pack extra (charge 2)');
INSERT INTO "ledger" VALUES(9,1804669200000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(10,1804672800000,'charge',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8','run-h9a09xg9xaxj','');
INSERT INTO "ledger" VALUES(11,1804672800000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(12,1804672800000,'release',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(13,1807351200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team (charge 3)');
INSERT INTO "ledger" VALUES(14,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(15,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(16,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',NULL,NULL,'');
INSERT INTO "ledger" VALUES(17,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(18,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(19,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-mm4httxn43fy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(20,1807351260000,'hold',62500,'usr-mm4httxn43fy','usr-mm4httxn43fy','ses-7c3fsq4bme4m',NULL,'');
INSERT INTO "ledger" VALUES(21,1807351320000,'reclaim',99937500,'usr-mm4httxn43fy','grp-35p3hss0hj3f',NULL,NULL,'Left the group');
INSERT INTO "ledger" VALUES(22,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL,'');
INSERT INTO "ledger" VALUES(23,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d0et7aq6y04x',NULL,'');
INSERT INTO "ledger" VALUES(24,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-rtb526fspzxc',NULL,'');
INSERT INTO "ledger" VALUES(25,1807351400000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(26,1807351400000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(27,1807351400000,'allocate',100000000,'grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',NULL,NULL,'');
INSERT INTO "ledger" VALUES(28,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh',NULL,'');
INSERT INTO "ledger" VALUES(29,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-78szpx8n55yc',NULL,'');
INSERT INTO "ledger" VALUES(30,1807351400000,'charge',1,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh','run-hrs9xs78ks3v','');
CREATE TABLE letterheads (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	color TEXT NOT NULL, 
	logo_png BLOB, 
	CONSTRAINT pk_letterheads PRIMARY KEY (id)
);
INSERT INTO "letterheads" VALUES('9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1','Campus GPUs','#8c1515',NULL);
CREATE TABLE mail_server (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	security TEXT NOT NULL, 
	username TEXT, 
	sealed_password BLOB, 
	sender TEXT NOT NULL, 
	CONSTRAINT pk_mail_server PRIMARY KEY (id)
);
INSERT INTO "mail_server" VALUES('mail','mail.invalid',587,'starttls','gpus',X'E45F0E794D710B44183231D85C431F7D485AB9EC6BA2F7393D478EFCC94CE1024117858EB4D3','gpus@acme.test');
CREATE TABLE memberships (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	expires_at BIGINT, 
	expiry_announced BOOLEAN NOT NULL, 
	roster_credits BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_memberships_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "memberships" VALUES('usr-2ks5e1t3wjhf','grp-thqg41x9bmwy','admin',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-v0kxck6d7q4c','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-fe6dsgxfpyyn','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-7wdyp3chb9wg','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','member',0,NULL,0,0);
CREATE TABLE muted_topics (
	user_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	CONSTRAINT pk_muted_topics PRIMARY KEY (user_id, topic)
);
INSERT INTO "muted_topics" VALUES('usr-v0kxck6d7q4c','job');
CREATE TABLE node_pools (
	strategy TEXT NOT NULL, 
	separate_organizations BOOLEAN NOT NULL, 
	core_ratio DOUBLE NOT NULL, 
	lend_unused BOOLEAN NOT NULL, 
	granted_to TEXT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_node_pools PRIMARY KEY (id), 
	CONSTRAINT uq_node_pools_name UNIQUE (name)
);
INSERT INTO "node_pools" VALUES('pack',0,1.0,0,NULL,'npl-jxc9za3585fc','research');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	present BOOLEAN NOT NULL, 
	report TEXT NOT NULL, 
	offerings JSON NOT NULL, 
	capability TEXT NOT NULL, 
	pool_id TEXT, 
	cordon TEXT, 
	cordon_note TEXT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id), 
	CONSTRAINT fk_nodes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_nodes_pool_id FOREIGN KEY(pool_id) REFERENCES node_pools (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "nodes" VALUES('nod-5vccsr25xq2j','clu-zpt2fcfwkgns','node-1',1,'{"name":"node-1","cpu_milli":64000,"memory_mib":262144,"cards":[{"uuid":"GPU-node-1-0","index":0,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null},{"uuid":"GPU-node-1-1","index":1,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":"It has fallen off the bus.","foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null}],"cuda":12040,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"GPU-node-1-0": "off-4yedr1q9wk02", "GPU-node-1-1": "off-4yedr1q9wk02"}','{"cpu_milli":64000,"memory_mib":262144,"cuda":12040,"cards":{"off-4yedr1q9wk02":2},"sliceable_cards":{"off-4yedr1q9wk02":2}}','npl-jxc9za3585fc',NULL,'');
INSERT INTO "nodes" VALUES('nod-eaaaczba2wn0','clu-m6d590j19c87','workstation',1,'{"name":"workstation","cpu_milli":8000,"memory_mib":32768,"cards":[{"uuid":"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0","index":0,"model":"T4","vram_mib":16384,"max_slices":16,"slice_vram_mib":[],"simulated":true,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":0,"numa":0,"core_scaling":null}],"cuda":13000,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0": "off-vzqjpxk43kc0"}','{"cpu_milli":8000,"memory_mib":32768,"cuda":13000,"cards":{"off-vzqjpxk43kc0":1},"sliceable_cards":{"off-vzqjpxk43kc0":1}}',NULL,NULL,'');
CREATE TABLE notice_keys (
	"key" TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_notice_keys PRIMARY KEY ("key", user_id)
);
INSERT INTO "notice_keys" VALUES('credits.low 62500','usr-mm4httxn43fy',1807351400000);
CREATE TABLE notices (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT, 
	link_label TEXT, 
	user_ids JSON NOT NULL, 
	tenant_id TEXT, 
	data JSON NOT NULL, 
	unrouted BIGINT, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES('ntc-2ngtzr7yrn83',1804672800000,'job.ended','finished has finished','It exited with code 0. It ran for 1h and cost 0.25 credits.','/sessions/ses-d9s90sht3qg8','Open the session','["usr-v0kxck6d7q4c"]','grp-35p3hss0hj3f','{"session_id": "ses-d9s90sht3qg8", "session_name": "finished", "owner": "ada@acme.test", "reason": "completed", "exit_code": 0}',45);
INSERT INTO "notices" VALUES('ntc-ssw7ck73h15a',1807351200000,'billing.invoice','Invoice INV-000001','It is for acme and 2027-03. 82.96 EUR is due by 2027-06-09.','/billing/invoices/INV-000001',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "INV-000001"}',51);
INSERT INTO "notices" VALUES('ntc-a25r6rqn8c6w',1807351260000,'billing.credit_note','Credit note CN-000002','It takes 1.00 EUR off INV-000001: An outage','/billing/invoices/CN-000002',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "CN-000002"}',57);
INSERT INTO "notices" VALUES('ntc-m83vez1934ph',1807351260000,'account.signed_up','newcomer@example.test has signed up','newcomer gets no sessions or storage until approved or funded.','/admin/access/sign-ups',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"email": "newcomer@example.test"}',69);
INSERT INTO "notices" VALUES('ntc-95240w4hq6br',1807351260000,'account.two_factor','Two-factor sign-in is on','Signing in now takes a code. If you did not expect this, tell an admin.','/account/sign-in',NULL,'["usr-fe6dsgxfpyyn"]',NULL,'{}',75);
INSERT INTO "notices" VALUES('ntc-ktst6jewsc63',1807351260000,'credits.requested','ada@acme.test asks for 5 credits','ada@acme.test asks acme/vision for them. A deadline','/admin/credits/requests',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"credit_request_id": "req-7jj777es8agx", "target": "ada@acme.test", "amount": "5"}',85);
INSERT INTO "notices" VALUES('ntc-sdqrajn59dvb',1807351400000,'alert.firing','Critical: card-failing on node-1','Card 1 of node-1 is failing: It has fallen off the bus.','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"offering": "A100", "card": "1", "cluster": "main", "node": "node-1", "card_id": "crd-kfqzjscyghp9", "node_id": "nod-5vccsr25xq2j", "cluster_id": "clu-zpt2fcfwkgns", "rule": "card-failing", "severity": "critical", "count": 1}',169);
INSERT INTO "notices" VALUES('ntc-w9p11tan4n4v',1807351400000,'alert.firing','Warning: warm on node-1 (2 alerts)','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).
Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"cluster": "main", "node_id": "nod-5vccsr25xq2j", "cluster_id": "clu-zpt2fcfwkgns", "node": "node-1", "offering": "A100", "rule": "warm", "severity": "warning", "count": 2}',171);
INSERT INTO "notices" VALUES('ntc-v5c4vxbr3jnk',1807351400000,'credits.low','Your credits are running low','You have 0.06007 credits left, which pay for what runs now for 57m40s. Then it is paused.','/wallet','Open your wallet','["usr-mm4httxn43fy"]',NULL,'{}',172);
CREATE TABLE offerings (
	model TEXT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	rate BIGINT NOT NULL, 
	region_rates JSON NOT NULL, 
	spot_factor DOUBLE NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	cpu_milli_per_card BIGINT NOT NULL, 
	memory_mib_per_card BIGINT NOT NULL, 
	sized_by_admin BOOLEAN NOT NULL, 
	slice_vram_mib JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_offerings PRIMARY KEY (id), 
	CONSTRAINT uq_offerings_name UNIQUE (name)
);
INSERT INTO "offerings" VALUES('NVIDIA A100',40960,1000000,'{"north": 2000000}',0.5,0,24000,98304,0,'[]',1,0,'off-4yedr1q9wk02','A100');
INSERT INTO "offerings" VALUES('T4',16384,1000000,'{}',0.5,0,6000,24576,0,'[]',1,1,'off-vzqjpxk43kc0','T4');
CREATE TABLE organizations (
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_organizations PRIMARY KEY (id), 
	CONSTRAINT uq_organizations_name UNIQUE (name)
);
INSERT INTO "organizations" VALUES(1,1804669200000,'org-n25ntndyje91','default');
INSERT INTO "organizations" VALUES(1,1804669200000,'org-vbn9dzhy67br','acme');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	channel TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	sealed BLOB, 
	gathers BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	error TEXT, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('msg-pq0qjanv62nw',107,'whk-g795ff0rdzrq','whk-g795ff0rdzrq','test.sent','A test of chat',X'C7A4254B9C87C27C1F5D4C67E6D42AD0666D57A033ADFBC06A4C5DBA01B11E0EA91589A3E4CA67427CB6A7509F8015244EEA3D4EFEEA8A528D3878C2FFBE17BCC49B1D885B57488FD776247F36012BDBF08C80986DF8C67FDB8B6C79BDFE3F210C7F0841F60550C95BBDDFC1A30D73CE72FA3E5C50FA5A3CC16EA83943CF839DCD9A2F9009383385225D366378A6B615B47F7310176875B505A7CCFB581C23F6D7E009B67F17E29E359DDA0F1E10BFBA6617FDBEE0B0000219814A02188CC219B6D86171E45D88',0,'waiting',1807351320000,1807351320000,1807610520000,0,NULL);
INSERT INTO "outbox" VALUES('msg-3qw5cjnd0ppm',178,'mail','grace@acme.test','account.invitation','Your account on Campus GPUs',X'377D1B83219BE24E585FB91F291D13EEECF80B23C797A7B26EF2C74506CBA0A5BC375CFDB7251D858418F51CB59DED108D46BAA9A9BA8345861BE35EA2248EB894CB642D111DD21EDF4E66564596EE97BD64A6A2CAA61C3C61F0FE8F063680D2E9DA374E39F30D4D6312DC43C85CF28848DB27A202B06A85EB1A7B7ADE2D6EAAB6C712453E8592C82659E94589DF3E61A623DC1AE79388A2F32D757A977493AF8E8D71B8F412D0E9C200F256523D9707AEFBDCBFE069A4CACECDD5F848027642DD2EBB7B42416C08A99E49DACF761219B7E4A842D33A912A035B64B721D31CBC2D953200FC64873BA389D70B037E232902C8FC41754A5063EBF41B995A503D3630985D01C8102044A97FB541878E541E411F4D14C67263778D12F4D1B28794796C642906626C1EA9C34742DA702B0BA41E19F71D7891B6FBA19998BAD859D2A3C4D7CF30A6E9AABCAFC7E14E82445E8D78570156F9E8335D99E6E5575C23353E0F01',0,'waiting',1807351400000,1807351400000,1807610600000,0,NULL);
CREATE TABLE packs (
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_packs PRIMARY KEY (id), 
	CONSTRAINT uq_packs_name UNIQUE (name)
);
INSERT INTO "packs" VALUES(1200,'EUR',10000000,1,'pak-6d1m80mm1h8p','extra');
CREATE TABLE payments (
	id INTEGER NOT NULL, 
	reference TEXT NOT NULL, 
	invoice TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	CONSTRAINT pk_payments PRIMARY KEY (id), 
	CONSTRAINT fk_payments_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_payments_reference UNIQUE (reference)
);
INSERT INTO "payments" VALUES(1,'transfer 1','INV-000001',2000,'',1807351200000,'admin@localhost');
CREATE TABLE plans (
	description TEXT NOT NULL, 
	offering_ids JSON, 
	limits JSON NOT NULL, 
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (id), 
	CONSTRAINT uq_plans_name UNIQUE (name)
);
INSERT INTO "plans" VALUES('','null','{}',10000,'EUR',100000000,1,'pln-5cj9j1q27jhr','team');
CREATE TABLE policy_settings (
	target_id TEXT NOT NULL, 
	field TEXT NOT NULL, 
	set_by TEXT NOT NULL, 
	boxed JSON NOT NULL, 
	CONSTRAINT pk_policy_settings PRIMARY KEY (target_id, field, set_by)
);
INSERT INTO "policy_settings" VALUES('org-vbn9dzhy67br','max_sessions','platform','[20]');
CREATE TABLE presets (
	tier TEXT NOT NULL, 
	cpu_milli BIGINT, 
	memory_mib BIGINT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_presets PRIMARY KEY (id), 
	CONSTRAINT uq_presets_name UNIQUE (name)
);
INSERT INTO "presets" VALUES('cpu',NULL,NULL,0,'pre-sh1ea4vtkrht','cpu');
INSERT INTO "presets" VALUES('S',NULL,NULL,0,'pre-9rsbt61vv0zy','S');
INSERT INTO "presets" VALUES('M',NULL,NULL,0,'pre-4gg40x9zhmeb','M');
INSERT INTO "presets" VALUES('L',NULL,NULL,1,'pre-zk1hnayyx1hw','L');
INSERT INTO "presets" VALUES('XL',NULL,NULL,0,'pre-kg5m7mqsxnz6','XL');
INSERT INTO "presets" VALUES('exclusive',NULL,NULL,0,'pre-p3a6k062qke4','exclusive');
CREATE TABLE provider_rules (
	provider_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	claim TEXT NOT NULL, 
	value TEXT NOT NULL, 
	group_id TEXT, 
	group_role TEXT NOT NULL, 
	role TEXT, 
	CONSTRAINT pk_provider_rules PRIMARY KEY (provider_id, position), 
	CONSTRAINT fk_provider_rules_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_provider_rules_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "provider_rules" VALUES('idp-ze4mhxc4z2nn',0,'groups','vision','grp-35p3hss0hj3f','member',NULL);
CREATE TABLE providers (
	label TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	sealed_secret BLOB, 
	scopes TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	default_group_id TEXT, 
	domains JSON NOT NULL, 
	trust_addresses BOOLEAN NOT NULL, 
	create_users BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_providers PRIMARY KEY (id), 
	CONSTRAINT fk_providers_default_group_id FOREIGN KEY(default_group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_providers_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "providers" VALUES('campus','http://127.0.0.1:33379','aliquot',X'71162B524220B7175315CD85500DCA7E698E0D89C5C1747B173EC9E2705E3EC2B1BC090AE0DB662E15957C2B9419EA','openid email profile','org-vbn9dzhy67br',NULL,'[]',0,1,'idp-ze4mhxc4z2nn','campus');
CREATE TABLE rates (
	id INTEGER NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT, 
	rate BIGINT, 
	since BIGINT NOT NULL, 
	CONSTRAINT pk_rates PRIMARY KEY (id), 
	CONSTRAINT fk_rates_offering_id FOREIGN KEY(offering_id) REFERENCES offerings (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "rates" VALUES(1,'off-4yedr1q9wk02',NULL,1000000,1804669200000);
INSERT INTO "rates" VALUES(2,'off-4yedr1q9wk02','north',2000000,1804669200000);
INSERT INTO "rates" VALUES(3,'off-vzqjpxk43kc0',NULL,1000000,1807351400000);
CREATE TABLE recalls (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	to_organization BOOLEAN NOT NULL, 
	amount BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_recalls PRIMARY KEY (user_id, group_id)
);
INSERT INTO "recalls" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f',0,62500,0,'Left the group');
CREATE TABLE recipes (
	publisher_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	organization_id TEXT, 
	text TEXT NOT NULL, 
	heading TEXT NOT NULL, 
	is_latest BOOLEAN NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	published_by TEXT, 
	published_at BIGINT, 
	CONSTRAINT pk_recipes PRIMARY KEY (publisher_id, name, version)
);
INSERT INTO "recipes" VALUES('grp-35p3hss0hj3f','house-notebook',1,'org-vbn9dzhy67br','name: house-notebook','{"name":"house-notebook","description":"","kind":null,"parameters":[]}',1,0,'admin@localhost',1804669200000);
CREATE TABLE registries (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	organization_id TEXT, 
	username TEXT NOT NULL, 
	sealed_password BLOB NOT NULL, 
	CONSTRAINT pk_registries PRIMARY KEY (id), 
	CONSTRAINT fk_registries_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "registries" VALUES('reg-8xh3m3rs6rjw','images.example.test',NULL,'puller',X'7178735749F6DE5707A1A020ABF6E8BD84A2E3B8781218A229A222297E42B3657B320F60C1D183829FE5978EBBD35124FF');
CREATE TABLE renewals (
	allowance_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	paid_at BIGINT, 
	amount BIGINT NOT NULL, 
	receivers BIGINT NOT NULL, 
	shortfall BIGINT NOT NULL, 
	CONSTRAINT pk_renewals PRIMARY KEY (allowance_id, number), 
	CONSTRAINT fk_renewals_allowance_id FOREIGN KEY(allowance_id) REFERENCES allowances (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "renewals" VALUES('alw-nbp0r2c9c5ad',0,1807315200000,'paid',1807351260000,0,0,0);
CREATE TABLE replicas (
	id TEXT NOT NULL, 
	beat BIGINT NOT NULL, 
	CONSTRAINT pk_replicas PRIMARY KEY (id)
);
INSERT INTO "replicas" VALUES('srv-000000000000',1);
CREATE TABLE replies (
	id TEXT NOT NULL, 
	request_digest TEXT NOT NULL, 
	body BLOB NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (id)
);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 36f2d438-4b13-4a57-ba60-3d885207bc12','2a918416ed5eceb08f6658c8345201780ded40a0f7ffcf571ecdec6b723819d4',X'27009424971EEFD4F69E0D9C3B777CD3676531A1C4332B932128B1F2CB12453B6AD907384825DFB9C4D459434F6107A5FCFF6C44576D5FDB4D6A0DF48FC7AF4AB95C0E03216A2765F4A8747AADF25056ABA64B491D125970845DD9DA6E68EC8AC027C45F048CAA198C6F70DB643DAFCA43CA284FF6245FE17A9D91ECA07B00B0DE8B7BDF476367B37CFD6709CE8F72F41F231908558D96162F38BCDA946E6A99851E9B8217676D1B5E00D75BC8ED1BEB9D9481CAA798115D98540F1983370948D3D4C1F4637D74DBEA3AF6D1AB0A84410B25FCE03E90CED4C169CE3D8C732557FC1076950D51673ABB16473F56309EAF51D038F6B19158FD15AC4A47A2C797F68347E6CB699CD619FB4BF1DB14C5D185C3BC4422E13E7C3964AB88CA16EC5BEA9DE77F2677EBFA4F3D6FA4CDE6C8407CD52F897497CA7D4BDEA814067C08BF454F4D084357E2BF63011B06D5B538FB4377EE12A30D05F8280F95A06382301F6580FD0FCA4B5D6521A11412244A21A2BAE4239C7320F6282A5E5100A052FF315184F4FA2C3BC37A8F67C6686DE000ADC607712D3D89709F16D29EB4877F9A8D15C4B54B366FCC497F2E525E3BE4C4AE13C079D9A0B28A4BB10FC944EF6EF45873A8A2806F05C2AAC7D2AF1966F75F436C9D4FD220CF765F29E1B99E549084FD3CD4F0D88081AB0035C7996956D7D5B9E3AB5880245D15051AD779F21DCFEE905154DD0573367C3DD9E37A99D2670EB0E8865ED458A20DC9CD2B81627A5B4B7958EFB939AAE368ADE182D787030B3156BBCA02A325F3377808BA234BBB85B8C2FD2697C97EF03D32F228604F94619CEAE88F9BB8A3AFCEDE96A39689446EB777BDB299076AE1B10B7586BA8497D3AFC7608924110500C6ACB913B8055C259E1AB7618B998F7E76995354CE592CA0290365766D04B37F2A4CBA30AA37B1EAFF70F3F5949EA8A0F19FA00F56172AC8F98B41BB421B60A3D6782C7D218BE2DF7FADD446731E87970DCC34745E69E213E24BAB4BDB341530C3D15AE73DB5F420CEF11DF83244C156DE4214CDD72E99154E',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3925554c-378c-4625-96f3-d4c190905618','e06745796a3674ed9aa70824bc0e13c2950e2431af4f395bd12acfb2b9a51cc0',X'B08364F0884FAA59D8E7C346ED3D7C691D4EBB519382F443CD5B4ECBB2C7626F63D8B3E4F09837AECE4AAF7B1BBCD3FF3267BB4FD09957844D25882C6E9A16311285839BDAD899EECA2CC35DD297F5B5BECEB0D8ABFD17B92D8B55669E18CCED7AC2F51B6CD5D39FDEFAE860D3AC3AA19A7A',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 591bb1ce-5ff0-4c46-bdd2-5fc642e85803','da292b3373794fe67dc15fe6092e40e659e40d7583a83aa7d9f7c888792d6300',X'09EC639AB55E53B1EE25092EB0539613F4B1D6F00E2C2C20B2D5CC694F08404F41B60912B937DB6B3162CB7EEEB2FD1A4A5EFE37FBC1D1BDCDB333CD656D69C6D7D8C51FB4F45FA6018B961535AA968E0B9FE9590A3BE489E81762BB967A269CE209F44ADBC04803E4C47414EC93BDC5533398308CC81F80B93A2787EA680D6D61D4FE2DD94CAF06BA93E10CC5FB24DC4DE1CFAD2561B937D04A988EAC5CA2',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6356213e-5e3f-4a8a-9909-d0404383bf24','933cae0e234f598dcac3f756ef2a33cf489f1eab25c432667dc39526ea50b90c',X'D97FFC5A6743E7A8513E5D693E19D6B7D606FB1D6778E9ABC74D1CFF9CB5EE36E46780630576D84FD3126B1338AEC69BE36D8111334C97B54E3EB9E39ED5627975F74B4EFE313A6B8D81D92C366E862C7785ECA98B17E85778A730B789F356B24E913EA4EB51F0EC49D5916FEEBAD0473F1EED911E9C4BCCC6B279318F5D504729D1AF094B50D4047397532133BBB35C4B372B83046F567CAD7A5FA3754EBDC30EE2B3970915AA650E9926B153BD72B04A9EE5E22260D0741FD0D53DC9BDED98D0A89B1A4907C2E5264E3FAC05E10272F6135F5CB2FF860B34D92D65D5621CBAC927EA2CB7F2C5A46D853260A4C7AC7F879881118E441C069893764A04C99250CD350A47C14A6B871B480772849A2528C538693BECD6D40497DE187FA180212A7D7E9F72A03B821CEEFD7ADA7541CB6936538423F1897672A7FE1B3743794CDFCBA82E3E54B3944B34F51690228E0A17C5C17E408666E47B3288E9746CEDFF848354B8C8846985E1872FC58C63ECC8CD63CEE01EC284D6D7219B42D143E624517AB1C46CC1E901357966504979BB98B209BE6815EF059A325A472251CB4D5B4E76D9C4D0EC7103FDF3800FA2E10444BFE4A42149EE4407C1BF85CD4079D3C830D9E4B51E0E3C21558BCD43F51536D69FDC6C52260F0C20EAF7CB67CF4368383388668D3E410FB284C857B224DA91E31A7B15CC508814C14195B30740D37213F2A2466625E0E423302026B801E9E347C6F2F3E0804352',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 684cfa42-8b3e-40e6-b5fc-e06f3cd415bf','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'D03C85D16FC79C1DFC11BFF92A901442C4FD97D90687C5180E7E5B0309C68198425099375EAC8C2C2A0E5FE23084AC1C5AE6C2371692528791418D93F2F8E6A4BFD4396C292FF040FAD7CF3E95A3788A7D207ECB28364793D2CB3D8FDF2B05AAAB5858993237FBEFB08341D04C92869A6961B394ABAD054F33453E55CE448D4EC4BA1147FA06803708294AEE268DB983BE8E326C9B34F846D1667A0B95C9A1AF5B654EE3B7A588EEB2F9C98540CD505DD701F785AD68C66B074214E025FEA67FBFFE2AF5D37533A3043B2F5406D1AC248D93D48EE64968',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 2c8ddad4-1ac1-4261-a53a-966127a05560','fdc737013b2b0c74991ae8f1c7a1c71170f6b0540f473ef89255aafdfc3919b9',X'FE843B6626B4F0B6C53800CEEE9771B17B3832F303288A2DC30A3A098D7B25699602A59DFC62275F9B05442ACF1CE6402B6B41265CFE24B12618994ED0C4A676726E020FA85249749ECF1D9784BCFB1F339B204E7FA61B7A9480B4C336667EB6DECBE1259228B1899A78506E78AE2E3AA3BEC01BE2F2B51B156FE39F3A8D679521C03BA485933C41FDB59FAC72914B371D7B6F9E0FEFB3320DEF812E89C338',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 10dd5414-e302-4262-a431-dbd12f16f492','d16b8bbf136de06848c56d3776c66ffa9b50b998ffb571b1704aac3e426dd94f',X'32BE8B9314D36751087B516CBEDA507802DB0FDD822512DEE2B230905ECAE488B67DA747C5AFB4B2D51889D97ED1AFFD7E5DBF0A2A32FDBCDB16D07837F73AA49F86812986E0327A0DAC9A10F64B815E21A362EFD404DEC8B64C71D92D3B2D425052B586ADBA4AC0A70B6BAAE6C828F53A6FCEDC4AF6DC086FFD',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf c65aa057-839b-4e21-b201-f2a383e44491','693ad4e2fbf3cb9f1e4a85489ee5a764ed774d1ce0aab274f1eee775d736fc7c',X'88623AC74565C1A096D8A29D49B2F20AD2534839ACECA8BB0FD609D37087353E5D3E4362E143F919A35A41FEEAE6778BE54F4AEA51DD9DFECE5BCC8E3559BDD4988869C6F76A4D45D0AE317544A441E8CB9BCCCB05552994EA1F030895E88ACC44C7E732D325632BB098163D7F630D9FC0A28D42B672E519BBF1BC8D755C7C77D86B9654573532B94C9D7407A229D72EAEA60BE776830FE110A7B2586D70A94E29B3788D23DBA1D1DA90CABFE1EDE708EBBE756486746C806A',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 53ae32e2-025f-40f8-af63-34e8461b4cb3','ea557ae2e626c2add681ae9a3372af8e047ffee3d609f8c789bdf210bfa69213',X'C5E4AE33309593B0B33D079801A50BC8B41425108568455FB226F8953FFAE1694C39F79E97B792C86EFE81D6652CD13C295ABA85208F329FA1C346C996AC9D035676FB57BB3D753B08829719B72FE25DC2154815CD69726226E00F9DC66E900AFA9C3360DA49BD60FAD4CB53F3A1891ED2EB1D020C0DB8485A0F310DBC247876719DE3B2E9D48897F6389226074A7882071BB58419DFBB84F9431C9E1A7A579E5EBF068E9642746E9AC1258340501ABF0CB8AADFC2D2496F0F0451F542BFBE93663DC8A9716692F5EBF5DB4FE59E58706C302F5758F7C9250098F6524990E9772C2BCBB203FF9E756D1FDA2387B2B383A8A5783D02DE6C21697DE4A1FE854496080A15015213019E827961CBF3C273631191BEE52D369F0891F5DDF9368025E93E92805D3AB4B2B77A395AEA285026EEE758B8B0F72BD41CE8C69E',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 060d7dc2-240e-4db9-b0aa-6a6ff3a60d7a','85ae2a133808776797d5c2dca36876ceecd7605c766c80cb723905a451aa531d',X'95ABB00AB75FCF11AD88B08D33EE8262267F5D3A1DBE95F82094D61B360562DE7F594C85FAB7A0436D63ED93868DEAEEC83A5483679764207C3CC5F6E1C941806F5D3E5F51BEC17AA8C1683D68DE8F28A50D3EE9200E832B6217C042098984D3260C5240BB63DC0A03F5850C86C43FBFAB5CBA821C9F6EFD11C98DFFDCD2ADC0D148159E2E2063F5800FA81152D1524BDE25381E136C1422E3C1986509FE6DAF4BB40E3D8FD65BBD9D47AB6870057F7735F21F86AD1FF2CC949B8034336524789C40F3827DB4AB607FDCC2BFAF8F45B2C870E0114E5EDC0E6C5BD67DBFB70055E8ACAAE9A6537AFF510A0C1EF5AFA6C822BC5CB8B3DA5CF56BC9D0E54423EC293F153D382B43D557715EE6EC9D8A03014AD3E3746FB3E70DF078C9E57A6EAC8BFD0B960D004F47C0AA60CC35418AF140BD73CB26619D0FF28AE05ABE50C13BFDE28424DAD4F6258BAC0E90A5433F907EEE695C1FEB09D24385E242852D0C4B37D38A1A78A6150C998DAE85E6A69D0195B1AC3B04A7E56BEB16DCE3F15CFD2516C40C78ADF894E26CFAEFC82195ADF77596B131BE32',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b72f03df-a5a5-471e-862c-d72c9d9e1b88','5266b91fe91209bf5ac27f3a5b9ae6a7b517caa5c63c2d08542d0e66ca3418c2',X'9880F28E481AEC4AA711E7A561BA1AD2E3D9010A3424B4393F4987514B81DB3D504027B8E21D4F44B342CFDD41CC4036DE30F3E98779249F87663EF072F3E90B8885742514F17C55B8836CF8278192FDBE046F75628E96410838D0ABED6EEB3E5871E5105D07426E7ABF320A85A0F69EDCAD22A1A36C6B13EAB71D67E462014947BD11E2E7482FC1B81846D137CC55176C6F11A71C27971650E19D2136B6B387C3C86668A32B52B06A7FA1BFF28469562EF8',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 143df5f4-5506-46f0-b998-a8ad1de0d52e','b93654ffcea3e6f3b1fc4244105a54b3e162f543fc94981efde5e6b936573be3',X'DAC90EC9456AEF0B019CEFCDBC807C4F9499F2D0869B941779EEE9AB5EFC47A877F184FAF62E13A05EB0A501B2F50437B7B0BA3921DFBAE98D48761A9A34B98342B3C4A3DCC0BC087CBD21909C46C2D1D2462AEDC08B629E3ADC62440919BCEE7C5E0D0D4ADD905A5EF2BAB018D7F1BF8B293CA4F90CEED765A7EE5851A1AB6FE9B00C',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf c1b23826-9e8b-4ad4-b0a1-96b17fa9ac39','e9edeeb9d20153dcba6aa7601490fd713db61226fb7bc51db85bebe2f5afc09f',X'132E2D1B229C0B73DCA042B3A678CAAA3ADA234EC66658797FB71DBF539A110D7D156921C8486D2FCE1F398E76CE90416D7983A35F531D19FFFA820D1F7A4E813E214F72D16647F4F3AB6BAB49A772E891837E94EA3397C93216DD20959D2D67D8E93CD011263C482FE11C82C8C6F5C6982839091C6A08F6F44E3150A00E2140711FB011D7AF1E5485B3F9277371D4507072330F454003386D9605A5C725F95FF79B1A9BF4038EF6245C98AFAD9D405A2BAF7276D69D69C7D24DBC8FB54C1C975E2844371842F66BFEFC25F019F147725CB18D13E4340BC13BE25E6B8197EBB7AFB6E978F4410B085EBFDC6DD5BD6443DF3196ADCA41C24E17259200391A13AF4CB589EF83EB881B5F4FDB66D25FF04F8A4C6060D5AA5BFDFE1EC787AAB137F73AB342DCAEE23E1E4F986708C978747D7FABFC7EEE0D8B319EC76BC97345257152F2FF7FBB33BB1DF08F0C2C673E5E56D5D9053A13AFC220F9B26C8A1F60B63B94C5C4EF18FB73CCA12C92E306B40155A7664D44C86A9ECD8B08598B903FCA191D1088CFB8787A7060D4ACA93978B832A68A80A0910FE6A873441B9C251AA23CDBAF0606592170FEB9FA94985F46214ED4FD879BB949',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 22e18d31-9469-42fa-bbd8-ed1b45f987c6','265de0481df8d5e9ba98bffc72c26b27ad6e2cc14738c818ac21adf460cdb151',X'A1157D2476AC8130E3F15594541D566B8E5E37BB74C0763CE6494931E6DB5F9F0307C67A4450D52992515F6A428799FA1BEB5D641D73185D49175B9FF4D50434376106F2A6DC5F4933C365E83F499702202F3C3F0860EC750C7031C6E0A0347361F7734CF7F4BFD4B3992250B3BCB260B3A38EA8219D86BF6083CFADB40BC8DD929AEC19BBF4730934390B0C4AE07ACA29CAD2B431F94EC3BC145EA24CDD54955B490FF77FABB1A729D7BA7A656886E08C28A980F91B264670BE024CCC6273479B7402725661F9F10535AFE3980B5E1DE302317D335F025D170BA00D1DEEDD5B9833ED5FA3F2106D4E59172376C5CFBE8D7D04B11A05857166ADD4BA49A1E8D29CF0B51EB45D511274EB2D9BAC6E0EB488C8873AB1869C4781AF2496842D91E21D944519A3FA89C35ACE2EE1F1FCEB020C7576C9C174FBAA411CD289C80530A351806545D962CD4EA9CB1740B6BD0D1AA7CC0F5C80E10F9748EF605F63CBA4A6C405A23B789BC0304C0B32DEDD84FC2585B4FD8D1643546968FC4FE5C818312D83967FEF586FEB5460A5C17D9A5733F523A1DC438ED1FEA3BECE735E2F6798CE75DD3AF8B1F1C66BE5F484DE83AF8F3E611AC452391620C578AC4EEAA29287EF731BD7B2219F4C1F63E25755DC45E55A165482B9C620903E5795E614A8D9E015C2740F11B073B8CD8ADD05E0F885854273F1D009081D2CFFCA588EC1336CF88B1601288DF10AB12D9214D37983093D76D2A22B3360F55156B72FA677694513FD84CCCBA799EF5284E2BE4763020C27409711',1804669200000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c d8882258-f4c3-4011-85bc-50417ac12dbb','49bc2b66f7d13db7bde4436f6e5945931e0977365b211c37e8ca70a7d440dd99',X'E32DD1CBFD9669991787704CD86E0D5AFF5E618A86D4F3D06EB7A6937433506A18A979CB3DB90B7BE03113C8E187D36226995B99364ECAA31689FDDA1E8BE6EBF2BCE035BDC8093798BB2FD3D22C55E54B8B246B930A320BDC7072BA0E546F1EB8D48DC3F3C1DF9C6F97888A4FB8F4CF77DD47E42D38FCDE9AC227520ACA1863AA588F58694564E993ADCDECEA3B0BEA42B91FBD7E1A78196157D454F60E5972DF64F4332DFD727961CE5DB8EA3F12378529F72CE41A76B364CBDB006583CEE3AD31EF4F2CC2D35579688AC640860E78B76B672E56AE8CC476A080A5FB5153EDA4759CF30F373FD5E22EC1E5F9BE2D7C003DED83444218490BF4BD2B67776D3626F3F906BD8AEDEC61EAB0487C72708FD0323230865558D74DD6F1A148EDC986654E2DC6C25084BB55A642536153FB8B0E4609D70A55C4AF009CAD9828FBF42164BF977EAE9AC278D2A15778CDE406992F7F7C143C0425CD30180B107F52DB637B89C2ADEF2EBC28CC8757C0B1E5FAF285D9B23DD2EA1851D99762AED3D7C229CB58F8DDD2921F5438B1445D1C61D1DF37E2FBD846D6BCBF2A22BDBB2DB438D89071A0927757FD70E01DA1BD597CEA4BE0DC7087D649F66C08D6835C59E507BE101D76E51A0EE64EAD3836C7EF09BC42D4728BA53E5735BB0B999E53BA52EC486475F97F927E1DA95F2EC620B2D5CC9A2E14FB02B7D2260D98A47EEC7FF368FA6885F9964C67E231B78471CAB4D7CE7171F6CE76232992BA186AD86C485E9A0D2AE620E0483DA89F252B111A20D01D28B4042DC545CBB29C764F31F5BAFAB39494E4B5C3D620E3EE2363550ED247426B9B47232D6DD9B38D3A655D8B099D4AB5CA25B45F676FE03D2B68958892B1A8EB191A0B0207465EE204AC003B0608A1492D4675EA9616680C9E0FA468D6CCE554EA508EA5CF536F22D455DE733CB65FB242148EB4914B1125D3997E01DDB7A6AC12A5F80C28653C4B1ACB81639293402F05BC199868EB4790D3A8AFB72D5AE19E830670B95670C3D716C31FCDD844851530139265F2DA887B43A677567D2873CC5C8A8B88A8011E9B312ED6254976BCBC5C828B4A87FF62997ED56C62DD5B586A436A2178A173DB56A62A2C8D9E55918B04A3A2997D4F80A0832EA19D34AB039B0EAF0D2431AD7B6707A9986690753DC30764FEE553AFEF5908',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 41f4d191-f073-4220-a77b-ccbe56b904d3','c32da1bbd416e0658ffe0fa93e1135bb438425e3107e01a98136a05def82212d',X'9FC98159B6CC4C90B5B003037B4E2A6713FA5539B1F21C5476540983A1CF3CDDE618AE6A7527A0DEE6F1356A87E5BD77D35A09770747BA441FC3A49995B4CB3B1ACE50F65B86B6497CA02093592E1D327DABE91B752A412010D236B9EF5D7D1BADF026B2D621A7B37B1E2A86D29675C16967E89728E5B4CD8C04247F5A00EDC73BECC8AE6B02E468F818CACAFABBCACBA27FAC34F45555C29F601EAEFE629FDC8D5DB7D36A8B4C49696E2FDD4E9941BC56021D6F88CC2EF65E76EF65D737',1807351200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 06d2a7b8-f458-4d7b-bc0c-adfa4a22d306','45b154ed04b0e6bbd896966d68f9910b6485c35b519803d83d912ff805287722',X'FCB7A77BE24FF453E11CD5D14F4B0FC3635020A5A12DD952EA3A0AD20452628EA34C6CB5B07EC18D219C399C3978C26B2B6C9BE25796E1E01689A5A472A27713C5B7D7DA7E8B5BAE2246B9786A389DA8CF692E6F159C88233052E609A10DEAB5626FC40E805D9D7DE4840F22B1161A79E8C5B3C8E51DF31D504FDE6B4537473A9E92BBF48D499DC929B1B93337D5FD8B19FFC83ED8ADDFA0082014E9CDEE4D0E497D838AA99202EF43086749C8A137C63D5DD9D86497B6EBE5BEEE9F7B2301C9BECA6DD4B193C20638FBCA95C73867649ACAFD940B4AE35594E84AF915067AF91C1FA45B435730DE26AC24966A418AF2D66ADE8FB727FC65D4967F95D9C7BC4FF4266F90C09CD184FADF8A79EF5DC166A0AD0639F165C3F4C530BEBEB52006DE4C12751B69259238AF656BD32DF37F71C399FFA74376565C1C2B5DBCBE35978B71B5296DD02DD423BC3E064945F7E41308EC7176EEF96245D85B963545B91EC275ADAE4C585ED19F16856CD35EE3A774C8545EFEE716705DF2F66152073891486A84D004E530D6833F45B2879BA4C7918858A1FFF1CD48ADD84D1F626ADEF9AB753F7302DDC75313FDE9FF06E90EF4CB87F97F7D3903D6838671358A148A61A8CCCB22DB316A12AE35E1CFF649891FB604110F8901911A215CBF32572C61025E120AECFDEE30021DAADC6FD6EFEDE7F205AF2E98C72A02D2C30410ED499D0EA7B0E9536F05E73E79226B966AC54EAA26A7D540530F2D8C6A510BF131CE084914CE0E8EA75FD3958FD1289E4B3EB2D14B85C28D1182243DACC97B9AFBEA0BB640922378D1',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3f5e5cf1-0116-4b4b-8332-16217568e585','088e73c69131680b2637c2d25a8738456d86c61ae0902fc5b8fe28f67d34127a',X'59C5FB77590B778024AF8B96A4C1D45273C1AB13B40FDC560E490EADA48BA2DA53B8C9F3E55E6270E953566503962A933C9CACFE8C98A25C418B76DBAF877B934666719FB6DD8FB6875BE0ED1D8258A9D80E2D7D8AE2AB6E1246428226FA37385B62799C41F9E51C8D1843E970398D451F5842E2D131F9DB4AA544AAD0848835853B5C6C82C81E44E587446092C5F88DD804CA22812051E7C38682BC4AB54E4095F15B671B4EEE217F975AE963C71F23308B16A68C68FAF8725FAFEC6FFD1E6D7E153CF78D015C7C26BA10B3BEEDD7F803B010F9AA3864C39BBE733D8031CE63D313658501A95A59B6695B2856B02BF7E0BADCD673BDC8AA89CBB6C3D4256AED829FF563436C14321606175C9AE7BB78E99B144E8A6742C19CF404CFBE321CC824931E4783B49FD40728BC107AD09462EFA939EAC432C2A2134F8A52EF7F26DFB9EC70720047E512EAB63BA1C76F8D3EA10559B738DEAC39CB58907346233707E65977FB3815028D67352C39C50F31972A3493399D38735FE5B2803847646D9C1D82F42D36E6A016D3E4231CCBB84B1FDCA85E4788D14166BBEAF0D5CA687BE3C6C524427B093353413F597A697E92D2C45A3B30839216C846B6DC45C5AEAAA2ECF4FA349AFCE4EB5A0D50391D6D27049462C4C95C20AB42D7070B4B1DC94D25F6295AB4748527E166183212753512FA585D72DEBCC947C5343DDDF0CBAC0E39316637DA203E25DA5FAD8B432B3D80AAB0AB7BFBB259',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6054ae9d-ee16-43b0-8b43-1165a73ae52e','21119f96e11e1e805d9dacd1d5c5d08d808685ed524a0c1c02b97af55a066712',X'D14A6D48663B7E308F25B7F4FC169220EE1E6E22228C824E047C1D555A07870A1D52C9858AE06DD05E5A6C258CD3A6A9D0B3BE94466D3D0E4C871C74ACD30928653BE375BBDA117A07FA85657E7F34BB84D23E8EF3E02B8156747C791BA08EE3A3FE7E2A3E2A9687BCC6C141856B2AC610AD03879FFE8FEEC1157ABC7775F3C898588A2D0C539986C548F5E21AF9C6342B039C2145347DC12466DEA66A1EBD9F55CA92CC8E21D52F5817262C565BB78DE5E8805BA4694C4CCB38CD0C214396647C8B08044B8F24BF3284DA8907F02B2E7F29B1C449C9C8',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1ec0a5f7-8173-41bc-9c95-4c62bc3e80d3','7b975750ee994618c760b5cee209b3c6e35a3fbdb88b500fad2a9a4de742b432',X'06E485520BA5CAD78F941F1904FE46803DD961CD45C9FA1F4F5C4F4734D7D5CA89AD03D520DAA06CAA4FF8797771414E68E57D6E94F094C94DF36141F53110F399DBEB9B60E94FC34866C0EB96187A12B1F60B5751901D897165382E8FBE2E587892C34449B56F5FD7E24EDD791AF08D49CF55B65B3B95FE2E9E3E71A89EDEA44F4ED465D7037063DC981F3A785E6F6B863504E6A0F588A9F0E55347EA69CCD31BBD2D99E59877',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d7c4cf07-66c4-42b2-9f75-be03a6b3d949','848f581289d70e82ddf88c5c9b07a3593ffced0648fca4f8ffe178d8c2a44acd',X'61639C7BBBEDC148F86CA66EE37499555C5B7ECCB62DD5F98210E58C7401438905C15D145E4203E1FAB774E51F8B7D4731AF531C230373CA2E06768D90CF3361B8C5203DF0839116D229D1E1B6A7543C640A0DC9BEFBE931CAAF367CD0231EB986E48B93DECD7A575A0554C5C439E7AA7894DEE8A3FB102A82BB04F7D48ACE1E56370D892AECC7B04220DE4332EC532E6558EA1F1B938BF55904660BC7F00D187F4D325563A2F290DB9700D74A1D2179F9A22D5E401527C143D5F2F458D6BD820E4080D6A1FA1EBB8319FC8CF45A362CA49F6E21F4E14A344C516211A38C81678A1AD5C303BA043FB98BFC9B842D3071607BAD0F0A1C346B141E73DE485D6398D1F83C4D002DC5376AD00E0FBCBE5C9DC40122906A062C2897B4F7F340A1F00A84AF9AF504AEEFE0B3C59EE3D79A784E44D73C4C0D260CED8931707633405447A2ED12A6D5EAEEE4D6659847063F051E0BD2522638306DDB0CE402515AC8DB449DEB7E4C83D77E3AEE52DEB1DA50B0CEAD3AD20AD7EBE77396DB5FD6CAA25A48E64CFF86A2BB703A8DBDB7D1B88DB760A7B0478C14931AF5C873DB4DE3AC74D05A9D469AB0DDB25B9C2C9E',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6dd6c1d1-de49-4eae-8cb7-559eee795ce7','40e59dd579de01030b8bd4da3241748caf5baee238c14b7f337f2bacd9f84e9d',X'84D6F2DF34DEF1077FE75AA20D9CA77B2649B1E08EFEFC2638CD75AB899ED1DBE3463E3D0997D33F8A18E64453FB27AFFB2782054B50C7D99806AA4702503809A92D6425D9091086D8F83DE22502A4816ABDBB6A9D711248FE1FB701710A104C5EBD8ACC4EC5FEEB4CC27882D3AF2200605F5AE43D11BCED126049FA947513860B5E7D626FDEB954586327256FEB0FB42512A7394808EAB2956845A653BDAC861DFDD2939DF9116ACF30A5364C3BA335A6B15D692E94AC8A5E51B9214B4797855CA70BEEEFFDE86DFBE0A8275568FE28A953255B98F779A06BA850F9DF55E82E9B',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e3df385d-6269-4eea-b6de-82ae2abe629c','ad092f80e22cab082dfd0294526ee091b41b8ab7e388b816f923471ce9e280d1',X'860F1842553296FC55F17ADDF250AB6BE2DA99BBF50BDC77FDB18DFFFF78FBEAE3F73100023F91157ED667268B2712FC041504EC6E8C4F383A6B7D1288EADE48B434745917FE61715855B04CF014D47A2DAB2F3D377502E3482F42FF44FC98A833C6B584087BCD58AEA996B84BDD43A0824CB7F32FE7BCC8DA77FF55700EC652A9A6E31F68ED8B99203479AC723EB475267824334FE4A30EC6D9145CB4FD6545DAAFE48C15D173684E2E417C972C847001FDED26C53C6D293C17056A924A9BF7AC93A5D6F77F6FD081332CA5266ED63AD221DA5CE6501EA3446AD51A193FD4F9338A0F5440CE8ADE8053FDC0A64888344D7AF75D9EA2F80D8C18E335B45DD88172CB3D39F3B9A7B15E814C0F62C730D98D445E7666581FDD49143E2D29426D116F3184C5F3',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf c40ff9a8-6919-42ca-ae34-db43ddbf3aa9','98549171930da0bc44c46b724c4ca3386f6dadc752528f24c3f40f4fcd28ad77',X'D8E4D7A9AA20114B45CE6F628BCED73CE5A78517E64DB6F608530DB3D44FFF35AD04B7EE76C4342041FF7479490F13C256B969C5BC68B78FECBEC25B72C336969B3A7D4A8C05EAB6D310E8815C6BB4BEA6E2212DD5B658C866FDCEFAF7A225ACFD19E81B2EBD88B6E83343EDAF0BAE0038BC193DC65A8434C19A297B460AE50219F33B99E3593D2206FED12D0209E652B3DCD77001BAEB20D85185D20B28EF4C59760BE266777628368C8FECEA8A0DC553E762365209E6D34D80DBF5675CA020541884E5F7F471DD9858A8F0930FF9192F5005A339B5D53C498C78CC5C24EC64CA23D2CFB18D22EBB0F1B64B667B95CF8C65F21F863D2A0B8FBF9042D999DA09B3A1E0F33947E1738808AB252ACC2AC01E57CBDC2A36D3093D782D28F4BE783D04FEF5FC7520E6F20D1F7A3EAE78450BB6BB4BC0555FD5A3D6D68D3B4C28B18500F17BEBC80F80EF40A7FCFC7C234BD2AB740BD44185199767E6170920FAD43C9ECFEE1B4D9578E758608CE3A04950F74E858823693556826B57CBD5917B0A118718B37A5E299810B40C41CB29EFD474F9E8A42E60D4CCC9FECFA37601641626B9F223ACCCEAA09AC83F63F9D783B034BE114CB324CC499BE6A57F183D3E5DF0C753AA7FC6C4697124',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 60d9fce1-2ec3-4010-8ff6-70fe37b2c19d','aca96280c007157bd164a59bd5cbb29e817fe271ac807b28cde058cbba9d4b77',X'A196EDC760A22CEAD14BF22ADD28E6C2DA9A0C98D79080C1367AC0712808C7AD73BAA906075C07708B0C30A5DAF659FA3772FE5CE67CD454AAB52B9144342187D2D4C64DEC3A251D3104AC688047C34919E0F50F16687ABDF7C721B977296A327FD0831C1BAE46ED18FA4A1010ED9144AD0ADB28C0BBCC8DE221CEBA9CAE3E75394B8799A9495F0FC769336431834B5F03E13864AD637F50077E37D9A53A0F4A944426F59D1F867F1E55C2278D4D10B3A468CA622F71DB3720342E3BEAED445BDFC85ADD70FE83D618DA03E25D18EBAAA679156DF6E7F3A427FCA0535712AB7FA8C08C7AC638596A7BEE4AD9D46062152910EA7A9036C8CDDD39B5B65248073A0FD621AFDDFADB6401328476FBA4E6FAA119A5AFE50A4372ABBB884CB36E48ABCF6F73396994E05E266C30CF72AF8E9A9D857EA37F4F5A3E6C6C458AAC11E5D701DB424C480D8C5AF46682A08EF407BFD359517736FBE727109A461784DAF4C2F1CA068D698654581C7481356DDF86239FBA3D0781E719AB42243AB03A20A65AC3FE0C6E3D2F14430B7DE293BFC47128E2F88C44AEBEF2E9AD511003D917B0C2BF5C569D4014104884D4009BF0364EFA003696EB41A689FE88C44A7620F971DB75952156A0849CC804C134B713DEE90885F3BC112BD3EE9EB55ABC87D04BBB89A195B30715020DABF6F6BFFE3B5958A292983101096CF05470D8C92D3466CBB70AE5CCAB0BFCF822F2DD2022543321E7F98D0E28F2278E04E28C1199B3F785F9BF099F0DC784633DF79621F91885029845AE4A19351727F8F4AA19E5E905C6D269BB08A81104046E83C3A85A338941ABEE7A3F8FEEF1147104242285028E7B1EA821F01890F1576C74B976A90874E710A4F29C3F5613476CE28AA16AFCF00A6A0BA75A13EEDC509D0FC09C4EC4B1D77837C45D0A5A69E3372880380FD243B9E39BD4E91308BEDDD0155739356DBA14DFE63249975D57E354C183AFB8CC464AB2BC3B0FA7F9883DE2A3E167A37A0CAA7B2FECF4B2B60163E9309DDFEE85EE4814D14B20770227145EB8FC3994DD94B83C92961F8606C7FD7FBF05F12752A65B1F752B333F7593C4C88A912D1965D5C4697B8BF5A64FFDB9F3B877192AB39E8AE299BC7EF6AF430363FA8BEDD2EBF57D72FE4A1BA0505301E96F3F82053623964D407E47A341DD529534FDD85CA4E339A74FF78A14E455ED31DD5BC3825255B02A3AF67F1821CE47AA87B683CFA0984B9050E34064135365F9896B3C858ACC3BBE0D2E4DF42C871B9197A270F21B7227E9AB7DB5EBF0550F16435BE49E950B7B3A06262B450403CAEE062F1D0778F7C9F2F82E6C8AE4D125E9E9633C30CAE7B022BCEA6C5AD474C234025444D4587ACC6435EC6BBEE9D248CDE56D',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn e6564105-df16-4ffd-897f-ed2f5b7f206b','b9305d42a7d48c8509b9e06d921ec0951800af8080afb5934abc92b617c3f30f',X'04C1284118008E0D9102CA319C0B66C224D0CA8321AB9C26DE9368E14C45F92954A208A0A0D09E75D9425CEC392D74F77B07B2FD49251581297D4DE61E08FFB19FAF263AEBC0CDC53FB6A339A20C6E68F3DAF6FB9B6BDD00C1EDF0729AE3656C8D7C0C0623A29E7DA587B4690674C415B9357DAF1CB24EC5ABB0137FF7659DF55759DDE3A2FAB2B2648C0BDC6C0D920616942183E3A4336ADC21074460C18F77A26EC1F867832BA43150AEAD562A414AB9A032DB10C8C74B05D3F22678C29583780C8348116D8711C4C5C361211F982BAFC0EF183210EA9A305854C91CE1F0B61B22AAAAAF33F0FF71F3D5F12B208C8079AFAE033492D9B7FB4A29450F8847D88A0066',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 745db9ee-a84e-440d-88c9-54ae68b1e613','c7294dba47ad8b892b3f0caa93f060c8a550cc466d059f4d087c84675e4c74e1',X'4128FC65BAD2B408578FAB636AF0A3B8D95FB74CEF1A7D16D4B096FE1D32621F4E25482D77B69A4AA1FF398ED98A62C1F38E46C0BB41E617C4DB3B21EC8F2B057A32BD5A32ED10872295E63526400AE8176F1D908CF866FD29F826798030D4E2761BE2EA3EF1974971B5F2392E5798895FDCBABA1C4A0C66334F43584C5B693E91EDB44634618B7F418EC8C1D60353795A046C1EC1C539D402F317D7DDB86B675DEBD55A8A2C3545F449D21D78A109D589BED2693D45E69BDBA1E72A9A5913BA26B98B3627C87698A133C3FDF771470DDD458461BF7529C4A4FD8E4EB89D936E5D2051DC0387B0114CA0D25042D4DCDF35EC6EBFAB04A3695BFB7C624C98385E86E4861B870C5FB4593B178A369527B8E91236A043F413895BD179809C7659D630582C20A6923B6414CF148B863E1D75DBAA46F3263B09D10E3E95C6F20C453DADC28FEE9CD82968A73C4BC3079D50A2B027A9106DB472A3797DE98BBF71A48FD347335C96CA16A6EB72F2782EA3563210CA0B3AB5110DBF034F536F93B251B4B99E8E1462250DDF97FF7A08A4195938A18568F44864322B831C5485AE1481EC2D921069B3B670150544CA8E152745533E6ABBAC1902C6D72B571080167D3B61EF533BBA6935DF8C10A4E07F7D020A14F6F3AB2A0DA27EC8CA0B277746C1079D91DE78ABE91C3E0A6D276BFBD7F4F7AE011048C1119D33285175DADD4C56D9AC41843CCBD5F05A05B8BF25E1E41B34699DD506A308027BBE67F5E2D7',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d549b65c-ace1-45e0-bd44-d08da56d68b0','15d27a9b688511269e623da1d8786508024984d8f787600b796d74a3b1dd07a8',X'B805A2CB6798E855FCFA37E8730633DD2EC06A7A893730DE1D3357FF5B961EA40AF5464B7E286B390E9EC62BFEFC19E79380155403A7485E0A9976BF0D04295639B2684B9E48D5585E37E5178CE0225C05072E5679F4C022FB3DBB59BC8E4544B0BF2A87ABEEA7C57AE3CA16CD0F5DF33466D9C13360ADB16997AD8BE65981D01BE677055F28CF2C99E434CAE8E6926715F7BA183D1EC7DE7A77D8B653C75CABECA73AC0CFE3BF983F83B838DA1F6E2723C050DDA5EE1AAAD01C0DDA6D302860065B779F39C67787D3B3244909EEF3B894BE8DDCF6404B569594',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 36ea8b08-e8bb-4892-94b7-84dddc0ac931','7b926f2e2e59e879dce4a7878f5e9610c62dd93cd0503b3b418de1a954214ff7',X'C224B08BF15878CF02B26A3DC96DB91479DF1EEEB079F84334CCD4A67249B9E4783C4C4DB55EF13A58611C1025EA62220F791847F5ACAE94601493D1879425AA47759699EDB8A44F83963B7880C55EDD81EB7CE5E0E5D339181B8DCF5421CC71D32DE04C955B7EFC0AD7460B785C2DB9550E96E76B794D202EA993AB200ED91BBC28099C339B4782F00D05204C611046828DD610A79678CB4BE33E43DD4D2363204F4B8CD29B72D36F3F8A1F34EE5C8A36D30C997806835F03142C1ABD1B18B5F32E75648BA00D7E35A5F6A2F33BC74263C2FD4BAD05AFF908C0FBD686EFC073FCF2A4324C0FB11E4914CFDE233EDEDB1A070066707AB209BFD768376C3C9234FDC2DD520D3B60A5D828B780C7000B0ACFC3DB26AFA1271AF07DE60B84FD486E2051C5A03C556526F28AB0B2D007AE240299290170A2898E8917FEC967F7417235DB48934562412C422EAA331A0D465947D8794251F1CC12907FAA817A9C0603A01AB314C2BE3C774AA779AD0B4F9B9A2C58C868FED1B0EE70400062E8473ED08B74D14E3935540FA5B1A031B337989D32211CF318795BA59DB7233E98F95509F598B347E76EFDE1DB32FD5AAFF2636C49E103C913860B4981CF25174B7942E13E5EE9',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8580f9dd-ff6a-4916-882b-0f06903da05d','90b12305b6a4eb91ba8b718260676e5623e5a7b4ef441d1da601809939ae0835',X'711AE0B477198A779CDC9C5908D91E45E492C5EF50131EBBC8AE389194A6DF458B3A980E079705FEBA2CB072525B6309F32292712D06FD42A05990D7C8E5B061D99565EB35D5290B8D58A3EB6E390FA7828A5141FDD177F12B904FC4DBAA70205BC93E70715DB9D4FC22DD24CE6BA411E14B4FD2C7278E74D00C091B96238F193956130CC7BE9515D62E6894FA463A4FDCE5BFF557C222D6CAC0C2A0283F04A75E5AA16BAB1F43C5CF3F',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c cd0794fa-7521-4cf2-91fa-90cb5c55fcbc','926fe6b6f78cd6a25104e573762f8cc1b628329d0e16bcc39c4bd163c925ef0f',X'59C176B96A9D2E6582F9C913E8445DC57DCFC90679A7051A72F5F4CD1102D072DA666162F92816ED3885B8EEF7D85B37E9FADDCBF79495FC946A681EC2693A166C89B513128C463C01AE7F01A16C969197C0693239017FE34FCD30A4C42C46F2678577A8281FBCA15C965A58489D0F6513106C4452A9BD9193DA8E94BB8DEE85F6B82BC6E3C91DD99DEAB8BCAF0F75FA24FB09B566635948A2E4D19556A3CD7D0697B384C912DD764DF9ACA82CA9543A1341DA32EFCEAF742A2DC10D2899D4B1ED241CB5C4703AF32167911089F6B54850C3C2653A2D36ED00BE7FF19BE477778F3C455F535E3181BAA1084C44B5E5AA137AE7A59938E1B1552285FB0198DABE216BC48901AC0099D3C6F0711662EBB2AE79F19EF09BA912F17FEA313F258C1FFD41CDBA0F4D1F0D1CB0AD27',1807351260000);
INSERT INTO "replies" VALUES('usr-mm4httxn43fy 426eb8e2-1574-4828-8bce-08ba110e6dae','11df959c87738bc49f3346f3962f398c0b196ca0daac5710ad05d38fff69fa8e',X'9C21249BA9B09FDD5C8956446BFD2B0036DC9D66310F568A3C3DE38E45ABA77AA59EE66DDF895B527A5BA3D705E881659574FFDE0F142041F25770DA215CCF959FD2EF345661B435A03E2CA3669F04AABDA054E47112069360AF3E9056B5549EC15BB8F27296D28B1B9F850662C8AF3B24D83A2D7DCFBF946735B4CFB011FB54E861D90502B72D72920B68CB265AD1D42662853B2D30457F2AC15DC20C96E99F5A7448A8F9762D6E6E6FB67EBC013D5C6B074C008D1E68D91B512626EE6B63DD88AB45BE0252A31768227C5C0D3D9AB92C06BA9BB8C71902026EE5009D2670578845D642FC77C33D09752F6223CA19E78AC4D6CD07BF6485EC72D107D117EB752AE6679A4A7245E666E2302A3A660F1B1B89F9EA84C7788463F9C9755B25B83544511D76B01DBB96602879B1E44ADEBAFA0D7C63EF84B6AD43D02EF9618664F0E654064594FB2CA0F3C5F56EBAC1C62F5CDD23E7831A2A0074755BDD5057C6297F8B442D87C89455090C7519C1FA955000103575A2F32CEEE8BEC76C013608BE14F80C0519D4FD0E34F9E5D945BA85F5713423751D3FA937073ACFBEE3192599C175911F8739B951BB42D7753F675C3822690C4BC89B2EA40D497FF756BCA36D9E810B6B0DAAAFD867FD56537D243CABD9641D6B40496EDE31AAF12DD6CCEED31F856BBAC766053A09CD8A6126D8CB25EBA2ED4C71DAD53FEB702F2F861CAA85A40FE53BCF74458C3165F5DFDFB1DDAA3FF6C034EA775E42E8F53E5541DADAF319DEF402CAD001D160B7909FDCDA3FFAB1A74AF5EE00323F9FE8071CC1E60B01BA03ED482E992172272EA9510AD0471479D4992F740CF65B7A7D13809BC9EFC28F3E805A34F833C5196147DEEF3872713584D8EE86D02B5B5797F1183A12B18C5ED765AA0755AAA8CAC3B70948AA3DA839626E11105CFEEB62D8CED4F948D42544FD86E7F6D5A21F34040A9BAB24C12A19C82A27C3AAE61321364A847128517DED4B797B98AC985A222CCA36868C934CEA451D2B26AD815F452C3F60AB65965E40FF622045C1765804736F2B0DB0439307BE37BE769EE22A7FD136E9CC14CFFADC5B847FBB26546CADE478423E037769A62380BB30D3F8A50468B2C4DFE4D03F171DC289CE5DA87323EFE6FB655F93468869D612D32C9E2B9D686CDE9040ED3ADB50020D',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 20da0c6b-8edc-4715-9040-d86d20b73bfe','ae2fa2ee72d3a0c3cf3bec11e2d82a72079ac620880b49bb7da47cec83e358a1',X'A1592D8CB4E79194CD2BC6251BA0A49763DAD4C10BADCDA29600AD9CF40F16CFD06CF1531EBAD2E9BF415C03828DC10C623C1F312F4ACFCFFE20AD4BE79A92AAA4A348B36BA29F631C39624E2E2CB01C45C1601B3043DF20DDB0608210A958186E888DF22A820D44E4D27390BE583FECF8C9042458405D140A2E1F78C49E7AB6926DC5CF5C9CEE42FE91BD3953636B2068D5E87AB99FF7ABA770',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c b2479da6-0aa0-461f-a61a-3ff62a1ec3ea','12e22cf301bd5dbfa531b643a0b021941314bad998b60668527db00b1ee37889',X'738562020302D2D5210674243EC182D18202993A1F77FB2E72013802C6F4B8A9426432E06804C7F97B93EDB470933D0B101FB22743CADF557885C1808707F893D8684A65A9C6EC566185FAB8D62F0BD658B33CF999ACF03BF2BEED526908AB74712A08757F8874CF529E8794136199125D5D2ED5582EE58075BD8AA2A629651221DC232120159766D8E93C50138F10212130C17DDB32C5BB1BCE704DB4CAE0A732E5223DC3505EE289EC3E8966C1731EC725C6B8B9C8147EC1A0D5A33429991228FB83755E54E201F61D4ADCBB47320254CD22340A5E04B0C1A78894E7284753107CA10A05FCD4F00523804EA24CB413C4D5C5D8A6C297F35771E21041820EF768C63A8028E1F8DFCE9C531D3D89F3D20F7141C09810D19A1E2BE5F8D4AB627A26C9BCC78F',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c eace24b5-5c63-4278-95d6-621c67b8076f','ab408d06f58ed97924e10baf760658af195aabc0c24766e7a7266d3eb06f50d4',X'8C6BE6DDD158638C01C83AB09556285E04758DA88EC01436EF0BD73C1A344757FDF0344C3B495293B91673A119C3167FB4BF9004017EC381B0AA1DCD0EEF43F83057938C967C92502F47DC038A5E862B7F438325BDFDB509F452D676112B20475D51B8CCC33315C510BBA13E7DA2FEBFE453D802C9ADD7F2F4712E263706A5CBCF806BAD3E286B03BBE1C1466E1D49707E8C73DDB3811DB50154FD7C439039F0F66BECD47BD5F6148594B4D3424AEFED785DE2F37F7584F55F78399C15224B2C1276D87AD7D5F2DC02373384661391CB7F8339FF3B01845BC79C50ECBB92291D4FC41E0DD592A486927C51624ECEABAA2CB6880F94469696AD296EC47AFE73E818E50A0F601E22518D1B1EE87D',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e4b907e8-4e32-4481-a6aa-444b37974b89','27990ffb321523c013754d7d85d8121ecec97c53a5bfd2d696601a9d03dc78db',X'F69BAFD194D5EF3CCC8D08352F8B2F005BFAE567A9F1836B7CCFCDC0C84F91809161A4DF4EBBE5E068BA6CC38DACEC0A1E95075725BB89E409105D5181E516E2F0F588B04AE2609395F4C47440D1199140A7B6088CC66D21B05E1017606E8A96554DFA5790B3B7A72D55B917E3BE6DEA849D309D29789219CE28652DEF64C7798F72B093BE47E86563B7FB64B7259E663013D0D22F84F2A10C24C8B2BF091EC45E2FEEBCC742146F9CDC2C560B9AE04EF509E280A8AFFB84CED8248A233F5E5407665D37974D5B274C248400F8605C32DB3604D0103D078641CFA98E1EF58F21B7BAB32611ACADA94DCBCEDC9874C4EA20B285F1EDCF5D522138700760BDBCE6AA928F71EABC247FF6DCEDF09366606248A956475C03BB27BA35FA437B9D9BAAADC517A6B3532EE017E04E982E5A79D12F6CFCBDFD5195093228E9F8195E3F93A07A2ADE35A385C11BF83D48270DDF3D1D0B75DFDA2AFCE83F2C30C472C2359025CA',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 0adf22d9-391a-4bf5-9c83-7f68a4fa53af','22cd89e1d379fbe205bf7399c54d262ccdfc7e7a6215f62065b799694d2d035f',X'F974E116D94D0AE7CF8250525C562727B9DED7BCBE9CACEDA8F9B7E3CE9E9F23C9EA2D002A3C8BEA433A60EEAEAE3774AC2F7E64C8C58E6BA68A67F0B256E1F2DF1730FD12091B9A272C2C23CE802D3E86ECCE248D26655F180F122D2586EDB64B70D9837A8ACD3F53F29FA89F6E78723E74BA517D6A7D4108A978A6E8DC911E0C88580E8C00C95023288C06AEA949E3A4ABF871D7378DF372B1A77377A2C3452A6A9646C28D181199F68CF660B9412BB39A04DF3AE5ADC4124E51CEF55BDDAA4BD60E32E926E169D52BE0D0615B5C9A63632E61CCF5090A6E1334D452D06DBFB97360D10D223763CCB1B4B7D14B48FF413FFF1B3B37E7F0C539347A88C96258A8FE20BE16510D8B7280635B46CBCD6B531473513CFD9612109DF45D2E555EF2BD2A05804F1C8EDBE41121AB259AB4901B85A3F7D70D6EB0D136DC132A0C2DA36E3A76E59F0121F0C674E293A25B195788F4426EB6F97A155E429C6F6170BA210D07649DFDD21EB593B3E745A5E550B6488193B13D3756F5F4EDCEEF3C3EFB51C3B47894AFBA2690B5DA539C9957807487F1BD723CC5DEDD7BA7027AE3DE76D5167E8D0A0886DE0E0AB5E3E6DD6EC4DF8C70F9DC8E3889E4470E63598CCF1F43A5728FF74E58654796C76FE998071EB36414464FA4B66865056CF93FDB04ABEBE97F993C2A2B77F3030328C5716EA8C372E49164652603F2B5CB365F5FA106F1EFCE46CC6DB03EB90F5494F9C110ED6A6D71F1DA973AE9180B1712A74E79F520D4EAFA3E56E7D2C5EC26853A51AE953A3D98312F0A5452AE1B7D5E6C865D043AC517A2F769C1AB57B9E6AB6F6EA4F804B7B24FB999C94833AD1E1D9335A0B170BABC41AB5A40B823D9B26CF852BEFDFE51668655CDDDD9165A65DD767239EDAE1002A9A446D10D20D427F67B5EA01E0CEE80CA058F78AD7DB1FBEF88F037D6558B5B9F3F454AC11D490DA3D1B0CCC3380AE38578657C698421EA98654AB430C5A74A06C76215778ACBBBAFF0D2CA850FB160415B6729E0C7E033A2976B32520979607458EF081B2D2D05D2C256E02290653A1A01C5F9D9B73500E82A1F254771A7365DC875E8CF21E0B507A5C4DD7B370AFD997B20C5BB9C10A0764A6275DC74576AD9ED7F420A90CE8CD46C64740CE1CE9F03624D20DC4BB1BE',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c f692aa5f-7249-4a29-8f0d-d23296a263cf','cce9ad0aa0a7746cbdb8e997c9e8ef8635411c426a2afbfd74234606ba3be8a3',X'81B2C571E205AD8A9E04D9C4CAF9E2F967EDCF74A415624DB42D01DA3451DDC8F113A38911FC691424F135D94DDB9649B55A2B761BE1F94DDDF04C2E53002461B948ABEDD7D4216902D72FD64B0C7A1F8CA0DA4EDCB2FECD6BCECD6A543FD0A5777F560188A8EB3EFE3D125A959FEC04DAD5D8A2EDE7D31563AD581933B44A668FEA2B6874055577922257719641AFB1123EE8159E11E424759E797CDFAE898E16594F57B6A4105D1D351FB850AC346F0042B0E0B1287E602DA0FCFC8B9A56F6137A3C6895B73431EBB16D0083F05E8FC4F662028E7B4A3D0A84BF09B6BACF8391B7F6B6AA0AA53C4BC9108E6FE25A314E24A784C8A8F85D811A20F14206BDC245D105B349CCC0A740D4AECA1A11DDC8377B20CA7B3F30A92CD7FFF346EB763B49821808122CC9536C017F4970105B309353A9DD0652284957A614C5E2C58259333252A9E0334E8829039B1EBA1B85BABB539967584AE48F552C647E738533873C8B5BEBE5F3131A7841C8E55AFEB3BC88BEAFD74EDDFC4F175937331514C5648DEF0B834A6540DE54813CD93B56A11FF8621558B34077EB8DAABAF4FC44BDF7E9654BECE2D766812CFAFC3906E810CE0FCB992641DC76794BAB6B979F48B84400058643AB6169C243E894AA806186E5DC5E6CC11932DEE9A54664DC00DFE15D57428CA9800D89AB7EBBFF1A6306394E10ABBBFB70115A88465FE517AD6388BE663ADA4CD4CDBD2B252F7F11906F4A244725A0F4B5920DC646C06E28A8A3C7BB38F65C19684B5DC3E7C99E15A6A1B87C9FAA7D92CD2677C4310280C298ECB6E90E6EB520E1656109993366263BE9E60E91A22F84FE62975AB8259954B511EF7F3A1289746F4B5A9256665DEF2482422810A4FEEDA3A469E4D4C0D9235B08286E572B759AEF93C69F7F7F9DABD720784CED551206FEEFB25E50E53C7498221F4002B16592211C346A922213BC160D6241B4A860A653449050924F9FF8F998DF717BCCF579832804D69EAEF8A7E628ABBBE51DFC8601EAF3C6713C71172753EE080F6289320DF69EBDDD08F5EAF223EA52041E9E97D79482CAD8C0343A813061F7BB4373233EEA6F15FE36304CE3155A804313E8559731EA493705F2883D675E06537D169D49416CC8A0355667D5F201CD411267DA4923A5B6F29B50DBF7CE832EF1E2516FABD9',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 23e96683-9372-41b3-9c18-d4ed263c0d65','f3ce9b2ede359b154abdcf752ef9e7862fc6281c262e29f53b4954e4170be8e1',X'5EE61DF6EDEB9B8DD512ADF44F68CA35888FCBDEC8BB2AC505FCA38808BDB83A8DD6D08BD078A028D17D2DC407A473C6E75B36C8DE4F05F83F8A88FB93E80FD41216FD24CF686DB6FEC302283A83D519A183A81732E56957B07A514A7D3C185D9B2DF854A4718B069CBA36310096AB8056666372DCF8917FEF1AEFC881793D079EF54BB9AD421DD0F084B7EB72C577583BF7505812FE37E4777E0A2A5CCC2290A5BB5DDCC7C0583624EBB35C00F39B83642D475D6D7D9B3A403AF35408C7113E51969917C5E940E5C2A3AEF9E37374D9072AA62DC9E3CDB0DC1AE6AC80D59E648E92CC7E413AC722857D49547B417C34D02C3B33A29B1694E6CBF61D6A1DD2F5AED290E259634185793EA97B7A1FF145AC20E123FB8813DEE89F4B4592C690F6CA95675A9936FCB3C2BDE5E3EE34E95431E68F0FD2E0420ECB9DFB9F77B8EAD42F931FFFB0C10F2CB7FCCF683A9D89B9A56F6F9463F0D4E0E49760A6A4F2DDCC9C2C07ACD9685DE88FDCBDCE9F1D861F600BB45BA440D949347C9D84EC2C87D754D2C0FCDE48A9E70E6666879FD4B023B0A2A7A5CB6EB9E5128395C464FE74A0BCDFD169F174726465A867A6F5C70323CFB3BCA4A703875AE72858AAA0DE205A410FA8A0D51C06E0BBA2D0406E82EAA27F6188E87A814DC728239835BAA3AAB44E4E5B3BC4E65C4B76CF8178C6FED10C5A54A3AA1F4010EA3F1F83843CBA1419B842755874FE74CBEA2DEC03B390A09DA022584F236E9875A96DF4EE37477A35F366540E301A0692CEBF4FFB4A9FA8982F13202C06532936C8C30CD5C52E71BAB0AD19CF9E262C0B02DEBE7787AED15B42804E683C42B5766B952E4E3FE7F1F12EF365BB758F72530D2F49025E5D2CAFE6837DB24E29815342B7C4CC9CE5F55DB4A47F49C584975F3331AFB48627887E48302237CB4589E592C0AB7ED563D7610A113B187B3AC104E45D3D99DBFC9DF39A4BB3109173D2DBF7BBDDD2DA2D4DEB7516BCF7EE343829926F97869F55041A079546BE29EC494AB3E80DC4A3CEACFFCAA0BC316E836BEDDF8AAB4C2848ABA214AE85D7D8119E38EC13A8721ED39AE7C886DA5420CD3B52792D7286CC2E7B9F6F38944672FF1AA2B7456516A99DE07452E8F77BF44DEA4B924A411095D9A842531CE98D9AF8C67E473B4AA156FD772A2C886861A4AF5E8D6C98FE60E1A17941B9F927DB7E783791D3274F3688850A27AC2DFDF48C4A06396A0BB681A6961192072AF08A6B9534588B308BCC00CC2E2B01ED01853F43BA601136B956B28A4FF4BC881F429579332D9BC20182F8E62261110257A500BA118BA94DBEDCCFCE055632D2D846A05C42F9EEDC63EC4FD901D7D964DAB17861E98264B23EA91C150F993C34BB57B7FF17',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 48fa74bc-40dc-470e-921e-286a677e2ef0','b5ecc9fd2b1930e61ec43c7645b5b5ec8b1f13d4f8c1af838104061223798de4',X'28363EE7ED7E00D738414B0E1BD6A58BC3F79A97C2B8FE82B2F970921F4EFD26AF83ADD7902CFEF47134AE97B19ECC55B02FB19BD10900FA4757FD56BD2E33E0BA8490C3251028D175107705F99F41E9829E7BF6B4A0D23B4EB284646F98C879E8FAC98405E1EC375C9EC720A5F20BBFFBC145459372AFEF1D2595E0A3E59F18AD7DCD21D0D2B79354C5741577270E18593CEB1E24AEEBFB07196FF9592841840AC30F5712E673A9CB278F35EAACFBB06AB9D2C3BF0F40FDB3B00D5A80E6000C2A5072DE5B3D8CD4A91C8D5750BBDB07EF8ADB2E9448658648D2BAADEB2837B64A77829A4AB620FDC356AEAEC9347778434D96241174BBA2571B38AE37E04AB6A57405E0D08BCFC6F576CEC53C14D3D2E137A591222FBC848428C3B2D6419D1847F367EC2DBA67688A91633F30BB425C5F5DB120D5CEC01CB997BFAFE2EA72FF6E1064C8ED878AD65473336DCBAB28FE1B90BB9A55E07D46F4FBBA5ECE86CFBDB65E9D014AE697820451E508222A713754EDAFA083739DCC5AD4E2FC2D3DB5B3181713',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 412a131b-901e-4a8c-87fc-1fc42761f856','c57098bdc034b47980c381fa0a9ce4c4f7ea3852ae6248e532ae2c5862975c71',X'01B4B56AD2897B3390E33E1130DAD03F9CFB0E4C64C45495727E72F447487741133ED12178A6654826BA25DFC6BB524D3F70EA36F82DFA8C7A0AA9C7EF8865E23E519F3062EB7EB045AB9DDC908B2608A44BD82285DE13F847B1F4571AC7AC012C9E446913A3773C5F0F1E6916E16E3950B727ACBD1B156C60CA8937CFA0D3E8A6D2F6B023289CA1FC973DCBED0E14B5571B6EF3AA85316AEB213E93ADE4A0EECDB3EFB99118CF664F057D2171A0DA2CDAE125CB99A51AE2FBCE8BB60D5646881A24740AA59E63026E38A90B7BBBFC6CD60EB14574BA213D14D76B1BA30DB7FD55FBE34AE80F82B04834F756894529507DA5155BE8058755ED10BABA8C3E89B19269D46F4D41A6D4F1B40F22DD45F461B535D9DA06077AAE3216E1B1AE681CF4CAAB5A03F1C042467B3F426027D4BAA87D9C9A34DCD77076E4033921E9D606749CA7ADD8817F3A1D841B58D1E631B4D22BF3D1F32DC633524BB1B7D73586586B3738CDB5C3023E8FC27F537F45B130E5DC4F395B33F2BD209C6BE31FE9FF21FF10340909DC65A9',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 934e0358-449e-4cc1-898f-d0b295493d9e','c5ff8cf60e17713d6de8b1ab594a35bf4dfb02af9ae4652234a82e6c94da617e',X'C202BBB9A7EDCD9A030D0491D826E37492AFAB7AD8D385EA1BCA2E4223CB006B0047D6121FB11C6DA7B823DD8C090AAF1B5E1C0A09DBFA4020B30D0AC3A61201323C10AB06910D5EF34A40B3726FF59206910C360C4E12D57A5720BEDE4229292423D610FE200DFFF635555D1C086B51CA721383C406FAC352EEE783D4BFF689C5B04B304130F998673DD623EEAF24EACFFE2E4D5F63FE9EF1187F6521E6DC6995765B203E5C8049DD73ABF6611F06FD8958E984819060813D5362D1DE69ECD71365793C825C5885A2C3957100C98EE48608AD166062AC0E78C981268F4BC6D5404C718248AF57B4AA1521C94CCB5FFD573C0BC9861E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 12bc4816-68d7-41c8-aace-0a8c8a987052','5dfa4162a735096f4673aba4b1f1103b95b71b2342f074d17f426eba5c11eba6',X'E86F9086D33018F060FDD888E815FA77BC1E0AD720F51C5716252CF4F627C8FD6DFB5E369AC0BC17D8EC1D6445AE439CB2970A05DAD7A1C196DA86EE1D5CAB66DD8C307FAB95D389D6F0FCD3213705E05DB2390EB49CEC4F6C938DFE74500DC260A36FD319AA1A63ACE90885A28FF53D1BAEB930BDD830584BFB12E11B0E36805AFB00E1934648A38E7E41688BDD65F9A46EEDE77EEBD4B7F946635EB554F5D4E876B43D3D7035B406A6EDC646FA6163F2D1EC8D38485534101843B9E2431D68177D1C8CC9ECB96929E8089FB208D6E3F13FE079F4F8152883C78D134EA8B53B938AFBD97D357F371F39F3EB158F87272D8E1F863F452339D6D16A24B47CB0EFD59C7F1E670F4A95CACE4742E3E104B919EF9B02071090DE32B6666D72812FA161A734506C0673D29EFB61C304354AB03B4DAD3A4B7FCA3DF73BF97FF13D8753B0F68EE9D255C2E93A23310805D928A91843DC4C4D4A15AF6255542B7932AFC39EF2D43F9CDA6349A51C870F7347FBCD8722D3A2B0B17F7C3648B590BE5DAB2D2682C85BBE6BE1E9C9B3B03AD9FDD78FFDE29B630296C75DF5778B5D01596AE270827321AB21895CDFFC7D6DAA7248B923797C7BD389BC3C6D8E9682342808957BAE101B814E49E076922127846BB5AC02C627DA8031766F4D4805F50F8ED16DB580F072998D77DF02B53E8E0AFB16C611055BDBA54C83D6A8E438D47A129CC806E67DB2BE410B3413EE5AA9C69B82281131DECC0CA8BD073F81B0035D7E9463A3C194ADCEA4D79D1BA7A2F416FEFDE539DE16FAC4BCD986B6DCACA72004FF3E3AB439874453F7E05A988BCE81C2E5513EE982DF88B232FFAA708A17354571CD0AC9387C10D1A455097A5E35AB74B4EE2BBD364F356335306F3DCA64C5586D52C466AD3CEBE6D23140A2C60EFED4E0033B819D4A1938939798EB65703643BC431249362F0141BC466224F9C30F4EB8753032681A19EDE057F456322E80986BBF6B5167815144AF3516F85066FBDB5AB79DD0B8F01CE20BEE9EB2838B31B4248E51CFD7F960F05AA7E68C0D3634C9C85EBE50C64410C4EEB01A6D70A90F87B5A69765AF504DE1B93249683300B9F79CB37168761AD09C2A3579444B56306C5857A2F2AD3178AE4FC4A9AF509862B23FDF9BED5A59D5A2BCA91EC60782A298267690F0ED57ED963A68B285EE9FFFBED5C51DD74AE070AF04EB12A6C411DF4E71A2B920234D5E0FBEC3B01B8BC4A5D5C878332633EDA1363564F4E128344859C7CDBEA95CE53C728F11019C85A9F27CD50A2E4575290F4CFCFA4ADB73E78F2F9C708E7B0B5D751CC132059D8AE69DF165200051D79D740FF66CFD5BF84DAC691DC84D570CAD285DBC48266171123B0A1627ADD560A389D5F69B0CF18A43CA1D170E1F996610947D55EBEAD8CB089489F380DD0040758B7CA034E45E9D04537CBD3EF47DD1AB2C8FF8B3AEB0B0511C7825EA7DC380225C309665FC9CDABCEF24A3BCB877579E48AB4743732DF0CFF9B298F2A084E4AA4C8CC53684F384FFB7AA39FC79550D1D449839C72CFC673EAB7E7D6C8ECB3FCE9A43914064792D656FC0B20C4B3FB168FA8239A06EE397826DE1D11096C4FBE3A674E2FB6571654488B665CBA720B2B8ACE8EA10511C1E408C2211412C5166991803FCD8432F549980099ABBD71DD8CABA76B00D5237F44A17DB486F1DBA9E71CACD05BC8A38437F8B61106356B4ED31CE736FC253013D58FE0681D1FF8EB16E7694C643F1C29D040F0959A9F7420593AB4E8E96FAD4DC392E6CC8D7EB12E4B8A52387D001EC1EB22E8FDD4A43FD518CF5603E85A5700CB0F8A9EBA167FC274FBEE36EF46931DE0AAEA68C1ED2F69E51A4159C011AB2F27D0550F6B2457FB55E38D8586586197A63D109F54CDBC48A8967928A3EC903789D8FDBDD68ED18FDA5EEC48E7F497056B325C17E57841759B692CC8F536ACF40AFF6823DD57E4FCA662FDD21957C105915C1395E4C81D0C4EC8ABDA002A83F5F6C7CD32D266F1B9AFE9237217549014AC80706CE96B0874934DEAE4091398DD850E871A26DAB00EBB673F6341CF93751F5B51E73256C09203FA75897B5D5DA35DA7C3F108DB5352E9A950CEE1007A16D596B1F2E964711F037745E8C1F642C5C6CA0E116B3E1E0CBE43451FC7DF00E74C3D2ECBD2C0C103B2F8472A38B50590744ABDF1CAA6755726BC9A24E2FA58304B7326C44EAC0B807D44150C9E1AC4A87483AFBF167E61E470BDE6F52C98330F1DF33D21D2CFD211244255EFB210E407AD208',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 03759835-523a-4729-b979-be0e312a58b3','fe2bd289dffe40c386726381cee3cf43858b8d63ece2134069eac3183cec70ea',X'0BE460CC56EC656E5652BBCBC1FDC81A09EAC698BF70E7B2B69AA73656519D6273BF6CF1E4A048325C32E62311B3D311DF174B8FB4E84110EDFF7C87F989200CFFDE66585407498B30EE977654D17468ED1D2E14F7E482E0BA6388559BEC50B4F68B5D1EFC16A6900FC3B78A15AA6F556C5619AD90194853CB0498D4657073A6DD1EE7C1CD196EA5C7B65205462BA293096A283D08BF0E140613759016A8335209ACF04C1A1AA3FD9A54B277E9535C2B9B23DF678DD91D467DBD60E0D5B8ADE1518C793AB39D5C22A3AECB2C055C27DE07C6550D23736AE86E69F295915AA4DB8E8680DE0861B9E8A3568B5BA2F42ECF4A68C89127B127309BB524DA2E9AF156AEBBC0C6BE94411AE79FCF499ABCAB106E55B5DC729AF2D2053674866A933A3A0C7768F0792E89DA7C78021B80BC0122F78D8CE0B8DFC6CA5BE0FD87275E47901D5F2A42E35C8E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 50ed87ee-f361-4271-801a-b6112c1f907b','d035f78447339f9c3995a1ccfbcb6c6fb73f7f64ff4acbb5cb12dbe93bb3ea88',X'F0D0914F6753F6297A1C69E7D0B66BB8E855B3605B5B6FDAFD3673BC1B121A17B3CD5F9E48DF85364D67DFB10B3430BC080E0D24AB496E548C9790A16F2488AF260296F7B7A92AD87C233FBC689E33FF832512CCE58D34F5C6BD0BD5D3ECA6F2D1E46C8B30D32187D8C89C80D41DC79CABF741115CFB79D4DFAA5862C2697B1DD1F2BF7D962AC5254BEB69DC3D237EE1BD25B330A32A3B13337DA1C4AF3AE1EF962BDB4A3C987A0D828D1040870E0A689FA6587F0E2A0805BF4C3835EB3811E5A83128E10F6F',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6544418e-3758-48fa-b396-5df93dad5e37','3efe48843292c74250e8485bcb9dd9a2e0251b6d69220aaeddb03a8d08180b7a',X'B20AF4099CE73C46F3E20F47265230BBE24036F35AB6290ADFB44C9C05F0DD94842F639A03E0988555A2297891771C820CB719B0299212619F162F4939AE0A54FCC9A9E905B8A2DADA0DF0E696DF5F1FF84B78A3658C250EADEC08FBD0DCBD356E82C23578E7C4E6308F6623CEC06987A574CB99319DA82F9AD5E42702CCCDC1ED13389B0404F1B4012FE54932F13FDF88C21CFC1E371F0F621200C72A8C793E3A1EF20CAD4BCB6158654B2E87A0EE826C481C224E6D0DCE817FDA945CC05E2C6DEE495D82BB33FE64FD041947580BDCA4CE6ADAAB70D9D3459B99C7D741043A186D34D18BD2',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 499badb6-531d-407c-9247-5d6b15bffead','a39f67b137e22e9082806cc894c7b08bd345730fe850bdbe33830429f93dfde8',X'C68733D2F721189D2CDB2552C87B3B00BA43BA4541BF66E18852C8CAB26ECD52836257F28E00AA78F12D3159FD2372EE952AE57E715B199210F7F19A21066B5811ADAC0487147D65260A947A11AB028CA378E65B5A3262A81D1F587F007EDA8B80036DF67FB98C5254AB763B0B54485D99779B810FC2AFD0A25391E4B1BADE71248C65C0FAE211793C50A5D9827B40D6886C6EA44DEBC4B5DB29D3F591E1BDAF363C3891F9A2CF7A117F6FFA4C9DFFBEFA2562978FA71EBBCC684A897D36DA78D924D5C2FFB7A375F4DEF693DBA3ECD3D44C',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a6df83b6-c4e8-420a-adda-9af1022f57d7','411b715cfb021dd58d621afe61a66c3cbe022c3211076cf5f3475357e0ea4b06',X'A2DEA38EB04A60D9A5CD120881DB2DA37E7A7BFBA8B75531B45E470A6D72E1BCBA236268BF3940B3CFA2CD3984C0C17BEC84466E64B288446A0230F20F76F6F23840C125AC35273067F1CEBCA32A9865F538FB4382925E21E60452C85B1F2B89D4725743160616B5F63C8E18CFAEB662E781D5DC1963D416C31B2F20ED335D2F33A621E3F3080320D1B41F2866F58A98308355929648BAEB6E1C5B7B47A103110716A66A33AF9504748F3BDC4F7297253F0E575A3EB8FD2FB88ED46EE640B26114792643BF35EDD7E6E0CE62D032233FCF0DA5BF72E5FF950B4E2AED8D54BFE1C6AC3AF4DF3E54D7481396539759E311C5028212AA3EB2DD60A75A4F49EF52E108758D3ADB4F8A5822A86F7849D942B47AF805A7625069347213212064A1BC0A902686CADEC858EDD9396B77A0D8DF82F4E23B4A8E5B8F36EC5EE7EDC81D7BDA7961E2A8B1819F21CAD94A6B4DF1BCD652012C36C4A1BB9DC48ED9299AC556E6D78CEC7CACC56EA198BA2EC06FC618B0CA4E127D30E7F6FEDE3FE42EC5A592D2AA9D9127C20C8D48A8A6E39213AF17B2CA17C8B663C53C5AD1FCCE3430B256590523533E73F030254A9B3CA3C490FF221CD11EDEAD0B633E48334780EEE4185DC262CE208BD2EBA96F0231715A5926E48E6D2CC8EF4DBA467ED1BD8B51EBA0C062DA599EE7B061E101674FD7A936DE1A7BA634A935DDC956EE3EC0D80E7A47E933AAD5FB266FC260E289752D1CF1DA212EE31A044AA279DF0E',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6556d00b-c0ab-4cc0-a5eb-42130f03580b','3be9ca704fd07d88304c02ac9af4906f660e0ebc6ec155685a45efde48fd1309',X'6DEF6281680F986B1CC223FF235F2177BB8A29D4A9BCFC2517067BCB9B7F6A2AA1B8375F52A0CAC37C49E8BCC509A8E8AF39BB0CF44AD6C127D46F842931D8C5854875CB270D3C74AF687D25EC5E8AF352C77B8D61E4DC4DE7954AD8D8D625F478E130022A359CC0AE0B7BA430D94BC16EA8A9C3B98BD0DF7BA82FB64A9997EC374155EC62222AD16F267D59FAE1DCE2DBE51126C9249E871A06CAA0523B497863ABF257E259622AB651D9E27C9C9F170EC39CE883B899ECD9A27BC41600F8AFFD6675222E980EDED62032AD2F0032E63454FDADA2CABB63AA',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 3ae38a7b-1600-4133-8138-9d6b3df84f33','3a69a31563c11dab6f6a94155f4917c9e618023fde56435b30cfad10f1f5fcc2',X'8184911E87E7B1EA736AC8574AB9346C907A7DD9A1503B96AEAC54BAA01DA34504567E8BDF3E8EB3E2B213931C523A7CAD99847FB3867A516926445A4ECC3E4FCFF2040AAA6FEACC96FFB205320000EF2BCF86E775FD03A583637DAE33B0EFF7599D31330670C2C26101B50C5E998D8085129E8A39867CDCB4A58DFC1E98307B1D60497FB6FDE1275B71BFEF140FA0FA1D616B50AC2022E42704BADA0C5325FC02F10F3820E4FA4B183DB4282F8DD2D7C2F058140F45461E37377A23565671B182F4EFAE0B86CBF7856660187DB995FDA2C7F56EF1F73AAB8D4D23190D963556E4B24634E873D86F8BDA675F50EC618410995993B3958D7BC417EE18340F3060D2A2A03629F96FC0E81B0421C74A59B280A012EC9F8A1C42818416B2A224585581EAD01F845EF05C19C1C49F9CAE283B2F042DAA44A21F890719C3B1543F4CDCEF7813415768C34486D64BCAC05F5F4251106B8B96E2B1BA289F3D813E68E75B81013894C613D8',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 365a8391-0794-49ac-8767-e928ec1f9bbe','e9a0fd71c631b9cb8ce84c03ca8f8a0cf711069fb9f654a67a5be1ddeb93f45c',X'071DC0A5A6E93C1367ED6062035CECA3E8FAD5E86AD726CCCC6A621A9CD670F2A4E3D5FA59D77469613063DAF8AB32BECBEC7E82A38810ACEB4D5F44B7FB9CACD11DF231CD4AA2AF00C193DB0E289624AD2BE723C703F1D7ACC15D11578DBE729BF0E811323DB801418066204CE56BAB6BA753241DCE85E9856F79D643A874AFFCB20D2C59197542A08DFFAFA2A618DA9D14DFC376BC69B73865F657BB45309006A443DF87F0B8FDFEB5348D7DAB988D0471F6F7778B2C5230C7AC56301E90ECBF06DAA7A36E9D4A295F776A4A9D11FFDB592C6E2388B08E6EA3A182ED3715816320911F21D43970B043EEF628CF03DCB4D3839A60BD97A216CC307F80A071CFE6AC7F74D52CECB4E72BDE0B67C3702199FAA132C305EC46428C59DF02B9CC4FD5993282DE5EDF983CE1D0AB655A1EBEFA685595343578C7C75F77247AD618CB903C98B683B33764EA8E44C7E246D54001610EB7E34D53CD0194993B7DB041ADFFED4B418F5C1A0C120CBAB98B6D8F3592F3B29367FA64784AE4CB88F9B824407649F1E9B381CDCEA42ED7D2AEE928AEDB243ED25DC96F81387B989DC6DC1D0DAC89927BD82109F9DDEC50C94750A2B9DB82439B29697C7CCA4757D09B6D18CA9FCDF192072763A112238A06948138B02DCE930C9169DC3260D789F6321906D673137F850DBC7C8E29EA9704FDAAD1C270A39B1174608E809D243D5834B476F8F272B9D31E22122FF04608FEAF35242F8ABA554E4A111820D4C91C9062B9D70D08FA6A037ABA7760263419FCA55534FB4D6853402D967F186DB5663A9EEBCE9D17C734A53C9E08E0EB21323F0257C8E7C2814F5DBEC7ACE0A0AFEC432A48696793E5B48FDC228DCA21957CFED2C03F897A07C96910D4D89FF6DE9132A0D63C7EAFBF621930722B74D8D193EDA491C01E67EFB183119B50BA61470A2B9C0989B9D20FA10EDB5CA945304FD47B58ACBC9A6FF2D2DEB52486591D5BEC82355383DBC2240E9600319E89C23F76EEAD6860566BEF2A73DF91E4C220A11A440F582D2425FF83F94233EAF41B2FF97B0A5CE4A8F17AFC7607AD8C4619036D7EECD9215AEF4E8ADF85AA100B987506839B065A6BDE92647ACD9ADEEA1F6FB9FB923DB19A28154DB1F4FDF68C3891C1D511A2C65F03386D7E4F7422DB012C709142115E3B45DFEF728B5D971F7A434B063463FF36D8086056BA58D08A66069C9EA9A518C0C351195DF54F12CC44C328FDC7BA4E69EFA69B732994D13309BD969BC16AB3E5882C8E19F479CD6EF0EAFF75CF65F5',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 9f4ea0fc-18b8-475c-a0e0-dd8166cf6d49','64e8fce3650ad3c5e94e1d64aa839ce467dd04273d8d75ee8481022dad306a0a',X'21317727C0ADA0F2370B4D51654B7DD468B33C3F0F3A955BF76A25DE30BCFE6FAB6BF141CCE2E1D8C1EA7BA18BA8855B1BB31E9D6F7A326DAA7CA9C2938D6CEB2852095DCFCF8B72B7F01052757F015727D2620D3115B7F1B9EC8EAECCEEB8683CFC45AD3F730B661F03C090845988FE97428BAE2478017D873E437F148BCD6715A8E8412C5A334DAA9DA6BBA59476FE80971522CC4941AEF6D0573983EFB209600892B056CDD1A0C8FA2A4585EB3949F729C873E0FD2EDD7322537CC9E15BC6023EFAB7319C18C509CDB56ED78BB1007EFEEBE10933EA1D2FEFDCB0721B551A8E23416B1D38C267C7BFFC51AA7B4D5ED8D5D7910F0EE5F0CE368AA3D0E6B0E8627ADD9E0A8E290CE25E2D69255BE312F45AA6EC8E64C6946AECAF0B224635E0F9A49F693EF11AEA96E63626D2272B5DC7568998CB4B45EF451D1CC7AD28C46C05CC7C68F91B45924BD7FE0677AA0C7036D9607A879792B04AF1FF0E8B438B4431AF87961C75D661C90C72DD062FDAC907FE0277E0C16B417627619C67D41D9DF828D8618B843D8082A5506B63809B43ECBE4942739E383E66DE3C4E756A0AA2A133E09E2630AEEB7C7512EE06AE66CD23CAC9D10AA0C6FF11ECAB782C86CE129E9D888ED8F7006F7016B71DE88D3E352815CA8E14BFBB6FB849AB9491EE165A20138F8CA41FEBFA57B65E7F5394170C61D7F6EC7C571C7446F1606E061FFFDA5E3A3CF23F03ADAF7D74C08014C6098750F94253DD62BCD55B536D35F9DC7100A084608B51EA89B525570ACA51EECDD8EFC4A9BC766CFDE4F42304BE9B4EBF4DC4ABDF30106A47EF09E94A4859CEDF2A0378AB9BE43083D9AAE66659F7C6D50653942EC3608DAA684FB80D3B0A46764DC72C9B59DEE2C1AF8A8D32E680BBFC943444B8247346A13F9B8C104B04C89ACE8BD6FE8A29D1290CC1EE30BD05E44FAEA74A8A3E02CEDEB3085D265433E7D82911EB7331E9DF508B1317C93DD0EF1197EF545FE5DD61818EF0C4BEEBA11AAAACC118FEAD14BB25F0EAD888B397589F00434AD6334CCCEB1A27E7D174AA7D81A7C41074CA64B8CC5E4C7F4F53A432E78CC91A6666C9F795E66A2DB364534D44CA50F485A2F383FD7E7224EE486F781B938B3661AF99A44D81DD64174020837E481D0C8D352B48BF23EC92B036D82362EC6A2619F825E9211AD0FBA1676B48A28D1F0A7EF96E570E13FBFF206E57F608BF1978B08FF7DE8FDD665857E9F522CA4008A077E29B836ACFA795628DA6D2',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 28c82f66-213a-4010-a2cf-930ad043f836','b83d500bde43906c6b3b1e34417b74d18216e33777cfb39206b243a57765b0e1',X'E5F1095A417D0BD778E28E35B479F15ACD85D312657669696F9C72FDEF5B90700F1BBE7FC88F37B82351D313EC7DA308D4E5F02610E21CD3A410E2B9354231EF86A0ABCD479D14A543398AB2718E4AEFB758136AA050EA6B40EC383005BAF632DE01DCBB01C7E2A8A296D5D6DAA76DEF120B44B15D6A41052EC927BEC7148731F2E1293F82BF9B86BD5806525AD8BEB8A87E08DB0C42925E677F43C4EF4AD693ADAE9F51C4C05289A8884951C657383C1E805721466417061320186D8D6FB35DD9B86B6D492C07969E9211F0F1633B9B3502CC9EDE23EFC3E539E6F29652B867655DF40AD637DA4EF5FBD06F2D20473D62755FF95B329E557AD046E148ACF7CBE8C4E4BB9D1D5F752BC97967CDB294874018F70C2E2F3AA6A5349C4003EB5B604CEC3C982030516394077D66A43FF9BA16A6397C5336CC5BB7345D782B9E1F9EC80FA77BFFE907E1DE0198A07BA067D9F48658572E5A79A759F5084968333BE1A1EBA010123986F6F3998DE63659286D755683C143292A9F30BF3D54996B08749290A09918E60B548F3364450658AB686E21EF646347BD527BEE9AE67E25D63B1903DDB231B976A85A183AE72FC4486FB705B5C61ECD704376447A6E386E8AE52EF5E8BEB6A501BD3BD3246D0EF94EEA4F51E86240B6F009E5E85203B1C7E6AFBD7F4AB9269C46DFD6853CB2B8F7A53BDCD3C2F004045F677DBF057B72601BCD38124183CA5F6C567481E1E8AD76AE4D4731DD916D0FD2D47F47A6E9EA4E642970E8BFD059D92E59240CEB9E2D9FFDFF92760E71D2EC281E545E53153EC5D03ED1A130BD14D510059509D03FD2708D1B85A810162E3EB33B91BDF247D8286717EBC03AC0238B34362C1338FFA1FB943AE030B5E0710131116BA557041C413527AA2C40196860BEADD480B916254BD7C2C5D98DE0D176DB89D74ED68FAAEA0D7EE2A4D9AD28C5B0C6911909A5A1358F6622D9A4B9B44A995C065712D9E9AD64BF538FE7F8CE7971AD984D42BD0BACBAC21BAC03D6E5D1069EF660ED8825DECBFF0AE2F0164A12820E9E1CFA0A6C8ABF3912A8428767E6868C259FFEA79396D8C6BB4A39BCDCE49AF68626D7B24AAED7472F2E6AD8DF81A666804C287A72D99D04B1FA5007422EAC1A10B7FFB67B777D65C50200E5E90A6FA795C539555607A2F987BAE4C1444D353AF8032C876208F188542FEAF19D1A300F7F33526CFB620024CE8394A241838AE368A234E2275DC3DAD81E6B72EE24FD88EE3821B5315152EA18F5E6019210EF9BBB0A0DA3C06902DBC965359759C6C609C221150CD0AA2B5622CB4B1C8A0106BFAB8562C2DA462B191F1D169EE7D4CCD91B7009D6E7FAE7373AFA2EACAF20A3861B0D6C688A40C9D110DA9BAE7E064C69343132057A2D64052FE4E5137EE414858062BC8BA2ADEDF2C5AC7A03B47FC7D978E1B874EBCD3AE09AB06BE41F7A9111772A89',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf fe96c69d-7270-45e3-963e-bdfed4ed21a1','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'C746E5362BE54DDAC06D10D532015808788AE5200FEBAB523BD25D1092E80D9D1122320DB8DBD1F15C3BCA50DFADBED666A523DF57ADFDAD35DE613BE07F8B1FD3E7D817D6C23F0A7B9C52D4FDAA4E22986E148EADC202C4303DAFB8A03C0ECACFDE3F27EB10104A6CC526B83D2FD795AF0C7EA94414581302D30F1219A59891398F613C68916357540E4ABC7603FDC7D66A3E45CAD4234E540606DD66F3FD7C800454386DC1359A77D55A80ECD69EF2E9E3EF2E0312185B7667282D4467A0A59215640B20DFD68D2924AE08103ED33D50228BD2D3F2D7',1807351400000);
CREATE TABLE reservations (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	node_pool_id TEXT, 
	size TEXT NOT NULL, 
	seats BIGINT NOT NULL, 
	starts TEXT NOT NULL, 
	times BIGINT, 
	duration_ms BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_reservations PRIMARY KEY (id), 
	CONSTRAINT fk_reservations_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_reservations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_reservations_name UNIQUE (name)
);
INSERT INTO "reservations" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns',NULL,'{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null}',1,'{"every":"week","first":"2099-01-04T09:00:00","zone":"UTC"}',1,3600000,'rsv-fc2syfxtbhr2','class');
CREATE TABLE roles (
	organization_id TEXT, 
	based_on TEXT NOT NULL, 
	permissions JSON NOT NULL, 
	description TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_roles PRIMARY KEY (id), 
	CONSTRAINT fk_roles_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "roles" VALUES(NULL,'member','["view"]','','rol-n7nz0pskq87q','auditor');
CREATE TABLE runs (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	cluster_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	offering_id TEXT, 
	price_per_hour BIGINT NOT NULL, 
	spot BOOLEAN NOT NULL, 
	oversold TEXT, 
	spec TEXT NOT NULL, 
	max_runtime_ms BIGINT, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	live BOOLEAN NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	seen BOOLEAN NOT NULL, 
	restored BOOLEAN NOT NULL, 
	stopping BOOLEAN NOT NULL, 
	queued_at BIGINT NOT NULL, 
	admitted_at BIGINT NOT NULL, 
	started_at BIGINT, 
	ended_at BIGINT, 
	address TEXT, 
	running_ms BIGINT NOT NULL, 
	posted_ms BIGINT NOT NULL, 
	paid BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	measure TEXT, 
	measured_at BIGINT, 
	peaks JSON, 
	typed_at BIGINT, 
	idle_warned_at BIGINT, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT fk_runs_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_runs_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "runs" VALUES('run-h9a09xg9xaxj','ses-d9s90sht3qg8',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',250000,0,NULL,'{"id":"run-h9a09xg9xaxj","session_id":"ses-d9s90sht3qg8","session_name":"finished","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":6000,"memory_mib":24576,"cards":["GPU-node-1-0"],"vram_mib":10240,"cores":2500,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,10240,2500,6000,24576,0,1,1,0,0,1804669200000,1804669200000,1804669200000,1804672800000,'run-h9a09xg9xaxj:29500',3600000,3600000,250000,0,'{"run_id":"run-h9a09xg9xaxj","running_ms":3600000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":5120,"cpu_milli":500,"memory_mib":100}',1804672800000,'[45000, 5120, 100, 20, 900000, 22500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-x5xa2efv3gf9','ses-7c3fsq4bme4m',1,'usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-x5xa2efv3gf9","session_id":"ses-7c3fsq4bme4m","session_name":"notebook-7c3fsq","organization_id":"org-vbn9dzhy67br","user_id":"usr-mm4httxn43fy","user_name":"leaver","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-gsme1zvf605q","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,1,1807351260000,1807351260000,1807351260000,NULL,'run-x5xa2efv3gf9:29500',140000,0,0,0,'{"run_id":"run-x5xa2efv3gf9","running_ms":140000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[125000, 1280, 100, 20, 2500000, 62500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-wf4nvqbfhdyy','ses-qfa11veh6t0g',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-wf4nvqbfhdyy","session_id":"ses-qfa11veh6t0g","session_name":"notebook","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-wf4nvqbfhdyy:29500',80000,0,0,0,'{"run_id":"run-wf4nvqbfhdyy","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-aa9jsnyvzc26','ses-d0et7aq6y04x',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-aa9jsnyvzc26","session_id":"ses-d0et7aq6y04x","session_name":"first","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-aa9jsnyvzc26:29500',80000,0,0,0,'{"run_id":"run-aa9jsnyvzc26","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-ft4w76pkbx7w','ses-sgphcbj8hr9v',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-ft4w76pkbx7w","session_id":"ses-sgphcbj8hr9v","session_name":"nightly-20270410-1002","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["report"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-ft4w76pkbx7w:29500',80000,0,0,0,'{"run_id":"run-ft4w76pkbx7w","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-7nymzspqmetr','ses-rtb526fspzxc',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-7nymzspqmetr","session_id":"ses-rtb526fspzxc","session_name":"model-1","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["engine"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-7nymzspqmetr:29500',80000,0,0,0,'{"run_id":"run-7nymzspqmetr","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-bk6papp0vxkq','ses-rmdm4pm7xxqb',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-bk6papp0vxkq","session_id":"ses-rmdm4pm7xxqb","session_name":"array-1nbq6b.0","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["sweep"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-bk6papp0vxkq:29500',80000,0,0,0,'{"run_id":"run-bk6papp0vxkq","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-hrs9xs78ks3v','ses-4vwq3ezhyfhh',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-hrs9xs78ks3v","session_id":"ses-4vwq3ezhyfhh","session_name":"session-4vwq3e","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":500,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,0,1,1,0,1,1807351400000,1807351400000,1807351399912,1807351400000,NULL,88,88,1,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES('run-e2qmy9ys2r9b','ses-78szpx8n55yc',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-e2qmy9ys2r9b","session_id":"ses-78szpx8n55yc","session_name":"job-78szpx","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,1,0,1,0,0,1807351400000,1807351400000,1807351399971,NULL,'127.0.0.1:31590',29,0,0,0,NULL,1807351400000,NULL,NULL,NULL);
CREATE TABLE schedule_firings (
	schedule_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	fired_at BIGINT NOT NULL, 
	outcome TEXT NOT NULL, 
	message TEXT NOT NULL, 
	session_id TEXT, 
	CONSTRAINT pk_schedule_firings PRIMARY KEY (schedule_id, number), 
	CONSTRAINT fk_schedule_firings_schedule_id FOREIGN KEY(schedule_id) REFERENCES schedules (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedule_firings" VALUES('sch-z6s0acb9vf3y',1,NULL,1807351320000,'started','Queued.','ses-sgphcbj8hr9v');
CREATE TABLE schedules (
	cron TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	overlap TEXT NOT NULL, 
	missed TEXT NOT NULL, 
	next_at BIGINT, 
	last_due_at BIGINT NOT NULL, 
	firings BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (id), 
	CONSTRAINT fk_schedules_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedules" VALUES('0 0 * * *','UTC','skip','latest',1807401600000,0,1,'sch-z6s0acb9vf3y','nightly','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["report"]',X'F0FD8A80CF38A292C5A3926F49BD9090E0790D0D0B22063BA3F2AF893BB1CD1DB41721E6211A16F36232790A6F5A23617132467A4C710710274F14453D0C44A02EF0D80B9F169EA9C861B4D413A97DA3BEB375AF2D35D6017ED2087D435C4B112424E4EB4F58D59B5E',1807351320000);
CREATE TABLE second_factors (
	user_id TEXT NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	last_step BIGINT NOT NULL, 
	recovery_digests JSON NOT NULL, 
	CONSTRAINT pk_second_factors PRIMARY KEY (user_id), 
	CONSTRAINT fk_second_factors_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "second_factors" VALUES('usr-fe6dsgxfpyyn',X'8283E4D48527F8C66BC6EDAF5BAF8C174BAAA0EF2ADAE408F734F2AA3855E0F71A1E4CC00985399EB5B67F30D25BE503AC4ED48A160936DAA9998769',1,60245042,'["d61462357bc7f54a7c18898b483b1ef3f4c36f85f7b25c0c5ddabe378c761117", "3a32a90ddd2a17632553d1303340450343bdae4f009174f9192725c1ac0b07e9", "9aac845bfdf18a7d1dce03bd5cf4e9e2ea12f4c5ac0230bc62a8deb8ebc1516a", "fa1bfd5fef6a5d52346c445154d6c54eb302ffcde37d42fff4d9881492bef518", "8f0d90290b030e035c1b35e2548c17864a034e4839603ed0aff57cfddd868fd3", "dd439cb1b540eb6cfdacbfc0e0ae457df74fb1d0ee1eee8706ac51b96f313eaf", "a240446f2317327f9c42550ab22a764b8f9e49d6f264cfc3f834b3205b16dea8", "35d956453a41bf5c04d7031c997b049ce4c90fb5134ae80cfb75e1c69aff00c0", "dbaf4768f0fcca5d15243c2593a950d1cadfa9c1795126b3a9e1031157b87851", "7df9b1de892093076f8f8a1a257f3c28bed24cb7b95498e82971082e4a644aa3"]');
CREATE TABLE secrets (
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sealed BLOB NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (user_id, name), 
	CONSTRAINT fk_secrets_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "secrets" VALUES('usr-v0kxck6d7q4c','HUB_TOKEN',X'DD600DBED5F4B3D88A076C2DE1944C355772CC0BFE49E50658584B7ED26777',1807351320000);
INSERT INTO "secrets" VALUES('usr-dwrnxb2cn1gj','TOKEN',X'53218FB76E68CCC2C4E13D3482B7479B4198F69F03F56FE656A554B5E3D3EABECD5497F694',1807351400000);
CREATE TABLE serving_gateways (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	sighting TEXT, 
	CONSTRAINT pk_serving_gateways PRIMARY KEY (cluster_id, stream)
);
INSERT INTO "serving_gateways" VALUES('clu-zpt2fcfwkgns','one',5,1807351320000,'{"health":{"ready":{"run-7nymzspqmetr":true},"drained":[],"in_flight":{}},"demand":{"end-qtbdd4cf2rbf":0}}');
CREATE TABLE session_apps (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	port BIGINT, 
	folder TEXT, 
	sharing TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_session_apps PRIMARY KEY (id), 
	CONSTRAINT fk_session_apps_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_session_apps_session_id_name UNIQUE (session_id, name)
);
INSERT INTO "session_apps" VALUES('app-s2dy0px3ww7g','ses-qfa11veh6t0g','tensorboard','tensorboard',NULL,NULL,'private',1807351320000);
CREATE TABLE session_events (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT, 
	message TEXT NOT NULL, 
	CONSTRAINT pk_session_events PRIMARY KEY (id), 
	CONSTRAINT fk_session_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_events" VALUES(1,'ses-d9s90sht3qg8',1804669200000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(2,'ses-d9s90sht3qg8',1804669200000,'starting',NULL,'Starting on node-1, at 0.25 credits an hour.');
INSERT INTO "session_events" VALUES(3,'ses-d9s90sht3qg8',1804669200000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(4,'ses-d9s90sht3qg8',1804672800000,'terminated','completed','It exited with code 0.');
INSERT INTO "session_events" VALUES(5,'ses-7c3fsq4bme4m',1807351260000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(6,'ses-7c3fsq4bme4m',1807351260000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(7,'ses-7c3fsq4bme4m',1807351260000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(8,'ses-7c3fsq4bme4m',1807351320000,'terminating','user_removed','Stopped because its owner was removed.');
INSERT INTO "session_events" VALUES(9,'ses-qfa11veh6t0g',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(10,'ses-qfa11veh6t0g',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(11,'ses-qfa11veh6t0g',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(12,'ses-d0et7aq6y04x',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(13,'ses-d0et7aq6y04x',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(14,'ses-d0et7aq6y04x',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(15,'ses-xr3kt65paz29',1807351320000,'queued',NULL,'Waiting for first to complete.');
INSERT INTO "session_events" VALUES(16,'ses-sgphcbj8hr9v',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(17,'ses-rtb526fspzxc',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(18,'ses-rmdm4pm7xxqb',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(19,'ses-sgphcbj8hr9v',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(20,'ses-rtb526fspzxc',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(21,'ses-rmdm4pm7xxqb',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(22,'ses-rtb526fspzxc',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(23,'ses-rmdm4pm7xxqb',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(24,'ses-sgphcbj8hr9v',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(25,'ses-4vwq3ezhyfhh',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(26,'ses-78szpx8n55yc',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(27,'ses-4vwq3ezhyfhh',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(28,'ses-78szpx8n55yc',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(29,'ses-78szpx8n55yc',1807351400000,'running',NULL,'Running on workstation.');
INSERT INTO "session_events" VALUES(30,'ses-4vwq3ezhyfhh',1807351400000,'pausing','requested','Paused by grace@acme.test.');
INSERT INTO "session_events" VALUES(31,'ses-4vwq3ezhyfhh',1807351400000,'paused','requested','Paused by grace@acme.test.');
CREATE TABLE session_ports (
	cluster_id TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	app_id TEXT, 
	CONSTRAINT pk_session_ports PRIMARY KEY (cluster_id, port), 
	CONSTRAINT fk_session_ports_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_ports" VALUES('clu-zpt2fcfwkgns',8800,'usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	live_name TEXT, 
	kind TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	parent_id TEXT, 
	needs TEXT NOT NULL, 
	program TEXT NOT NULL, 
	job TEXT, 
	sealed_env BLOB, 
	priority BIGINT NOT NULL, 
	max_runtime_ms BIGINT, 
	want TEXT NOT NULL, 
	state TEXT NOT NULL, 
	reason TEXT, 
	message TEXT, 
	asked_by_id TEXT, 
	warnings JSON NOT NULL, 
	exit_code BIGINT, 
	version BIGINT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	avoid_nodes JSON NOT NULL, 
	avoid_until BIGINT, 
	deferred_for TEXT, 
	deferred_until BIGINT, 
	awaited BOOLEAN, 
	runs BIGINT NOT NULL, 
	run_id TEXT, 
	cluster_id TEXT, 
	past_running_ms BIGINT NOT NULL, 
	past_cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sessions_owner_id_live_name UNIQUE (owner_id, live_name), 
	CONSTRAINT uq_sessions_serial UNIQUE (serial)
);
INSERT INTO "sessions" VALUES('ses-d9s90sht3qg8',33,'finished',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminated','completed','It exited with code 0.',NULL,'{}',0,4,1804669200000,'[]',NULL,NULL,NULL,NULL,1,'run-h9a09xg9xaxj','clu-zpt2fcfwkgns',3600000,250000,0,1804669200000,1804672800000);
INSERT INTO "sessions" VALUES('ses-7c3fsq4bme4m',87,'notebook-7c3fsq',NULL,'interactive','usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminating','user_removed','Stopped because its owner was removed.',NULL,'{}',NULL,4,1807351260000,'[]',NULL,NULL,NULL,NULL,1,'run-x5xa2efv3gf9','clu-zpt2fcfwkgns',0,0,0,1807351260000,NULL);
INSERT INTO "sessions" VALUES('ses-qfa11veh6t0g',114,'notebook','notebook','interactive','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":["HUB_TOKEN"],"ray":false,"circle":null}',NULL,X'C597DF1DB0C0BEE16CCC55EB38B491B2BC80419D4BCD0AF4C89B8ABB4EF3CA0EF18392A0F8C4',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,4,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-wf4nvqbfhdyy','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-d0et7aq6y04x',122,'first','first','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":1,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":null}',NULL,0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,1,1,'run-aa9jsnyvzc26','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-xr3kt65paz29',127,'second','second','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["evaluate"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":["ses-d0et7aq6y04x"],"array_index":null}',NULL,0,NULL,'running','queued',NULL,NULL,NULL,'{}',NULL,1,1807351320000,'[]',NULL,'Waiting for first to complete.',NULL,NULL,0,NULL,NULL,0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-sgphcbj8hr9v',131,'nightly-20270410-1002',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'sch-z6s0acb9vf3y','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["report"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'9C4350D6E3EE8D0570F5E094FE9896D9FDB47B5F3E8BA516B12B8F4B19FBF6FFC90710E57F8D0189B737C97DD0D5F9821F93F0E0B74E7F75E19F0A3842185108828CDB3482EE3D6662D6A9B4CCF6B82880',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-ft4w76pkbx7w','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rtb526fspzxc',133,'model-1',NULL,'replica','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'end-qtbdd4cf2rbf','{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":"clu-zpt2fcfwkgns","region":null,"node_pool_id":null}','{"command":["engine"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'7E21A4703F674E99A36CC8033AB0C489F660FCB079F5001B1FCA6B3704BC40FC73A67332EB31E6B2FB955E205DC08297A3BE1E1AE20DB3F6DF9326C5906C694332591E37ECFCC5CFEBE209F67FFE405C249513',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-7nymzspqmetr','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rmdm4pm7xxqb',135,'array-1nbq6b.0',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'arr-1nbq6btr1t4z','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["sweep"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":0}',X'1979437C85C06B315335E9649CB4822B22716BF594260EDBDBF2F9257D5A0535E3219CF4B9C8DF74202F3958D7BDEE58993F4A2C7FA8E9CF341436BF0CFC9C08536852910ABD61B4666F08F74F91D0882234261B',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-bk6papp0vxkq','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-4vwq3ezhyfhh',190,'session-4vwq3e',NULL,'interactive','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"image":null,"workdir":null,"secrets":["TOKEN"],"ray":false,"circle":null}',NULL,NULL,0,NULL,'paused','paused','requested','Paused by grace@acme.test.','usr-dwrnxb2cn1gj','{}',NULL,4,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-hrs9xs78ks3v','clu-m6d590j19c87',88,1,0,1807351400000,NULL);
INSERT INTO "sessions" VALUES('ses-78szpx8n55yc',191,'job-78szpx',NULL,'job','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'running','running',NULL,'Running on workstation.',NULL,'{}',NULL,3,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-e2qmy9ys2r9b','clu-m6d590j19c87',0,0,0,1807351400000,NULL);
CREATE TABLE sign_in_links (
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_in_links PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_sign_in_links_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_in_links_digest UNIQUE (digest)
);
INSERT INTO "sign_in_links" VALUES('usr-v0kxck6d7q4c','from_platform','3bb4d8dfaac63073aab02855d7e5210590a5d9ab64bab619eb51b673e2305828',1805274000000);
INSERT INTO "sign_in_links" VALUES('usr-fe6dsgxfpyyn','from_platform','9ca2a36b244f55087ddf6c9f10a973137d7dc416568c13b0fb2dfc42bcb07126',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-mm4httxn43fy','from_platform','cb8b91a90c7030fc14c4053e53d18932f50567605f6a193ac8cbf9f0a5d8cc3c',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','from_platform','e622e738ed10889023f809c990693c2bd7c2b7be143048fe2794b93b987044d2',1807956200000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','mailed','982a9da6701e5783a5609c9ab53f7becce9334ffea1769ddb25eef0a2ee9c101',1807956200000);
CREATE TABLE sign_up_settings (
	id BIGINT NOT NULL, 
	group_id TEXT, 
	domains JSON NOT NULL, 
	CONSTRAINT pk_sign_up_settings PRIMARY KEY (id), 
	CONSTRAINT fk_sign_up_settings_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "sign_up_settings" VALUES(1,'grp-35p3hss0hj3f','[]');
CREATE TABLE sign_ups (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	group_id TEXT, 
	organization_name TEXT NOT NULL, 
	digest TEXT, 
	user_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_ups PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ups_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sign_ups_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_ups_digest UNIQUE (digest), 
	CONSTRAINT uq_sign_ups_email UNIQUE (email)
);
INSERT INTO "sign_ups" VALUES('sup-0nsj1rszkp1y','newcomer@example.test','newcomer','grp-35p3hss0hj3f','customer',NULL,NULL,1807351260000);
CREATE TABLE silences (
	id TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	starts_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	created_by TEXT NOT NULL, 
	CONSTRAINT pk_silences PRIMARY KEY (id)
);
INSERT INTO "silences" VALUES('sil-3z0gm3b32m75','{"rule": "card-hot"}',1807351320000,1807354920000,'','admin@localhost');
CREATE TABLE skipped_numbers (
	kind TEXT NOT NULL, 
	first BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	CONSTRAINT pk_skipped_numbers PRIMARY KEY (kind, first)
);
INSERT INTO "skipped_numbers" VALUES('credit_note',1,1);
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('alerts','ix_alerts_state','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('arrays','ix_arrays_has_room','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('bookings','ix_bookings_stray_in','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('credit_requests','ix_credit_requests_state_target_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('endpoints','ix_endpoints_live','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('nodes','ix_nodes_cluster_id','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('outbox','ix_outbox_state_due_at','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_confirmed_cluster_id','1000000 20000 400 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_live_owner_id','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_group_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_organization_id_serial','1000000 20000 10 1 sz=44 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_owner_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_serial','1000000 20000 1 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('users','ix_users_pending','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('volumes','ix_volumes_cluster_id','1000000 20000 sz=20 noskipscan');
CREATE TABLE ssh_keys (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	last_used_at BIGINT, 
	CONSTRAINT pk_ssh_keys PRIMARY KEY (id), 
	CONSTRAINT fk_ssh_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_ssh_keys_user_id_fingerprint UNIQUE (user_id, fingerprint)
);
INSERT INTO "ssh_keys" VALUES('ssh-s1vptx05xz1b','usr-v0kxck6d7q4c','ssh-ed25519','SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk','ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA',1807351260000,NULL);
CREATE TABLE storage_pools (
	cluster_id TEXT NOT NULL, 
	storage_class TEXT NOT NULL, 
	capacity_mib BIGINT, 
	tenant_id TEXT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_storage_pools PRIMARY KEY (id), 
	CONSTRAINT fk_storage_pools_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_storage_pools_name UNIQUE (name)
);
INSERT INTO "storage_pools" VALUES('clu-zpt2fcfwkgns','standard',NULL,NULL,1,'spl-w1drm01qyqr3','main');
INSERT INTO "storage_pools" VALUES('clu-m6d590j19c87','local',NULL,NULL,1,'spl-x902m2f2r9c6','local');
CREATE TABLE strays (
	cluster_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	session_id TEXT, 
	session_name TEXT, 
	user_name TEXT, 
	nodes JSON NOT NULL, 
	volume TEXT, 
	stopping BOOLEAN NOT NULL, 
	found_at BIGINT NOT NULL, 
	CONSTRAINT pk_strays PRIMARY KEY (cluster_id, kind, id), 
	CONSTRAINT fk_strays_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "strays" VALUES('clu-zpt2fcfwkgns','volume','vol-sn7783mfa4sm',NULL,NULL,NULL,'[]','{"id":"vol-sn7783mfa4sm","organization_id":null,"size_mib":null,"storage_class":null}',0,1807351260000);
CREATE TABLE tallies (
	id TEXT NOT NULL, 
	sessions BIGINT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (id)
);
INSERT INTO "tallies" VALUES('usr-v0kxck6d7q4c',5,7680,1875,8500,34816);
INSERT INTO "tallies" VALUES('org-vbn9dzhy67br',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('grp-35p3hss0hj3f',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('usr-mm4httxn43fy',1,2560,625,1500,6144);
INSERT INTO "tallies" VALUES('usr-dwrnxb2cn1gj',1,1024,625,375,1536);
CREATE TABLE usage_postings (
	id INTEGER NOT NULL, 
	day BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_postings PRIMARY KEY (id)
);
INSERT INTO "usage_postings" VALUES(1,1807315200000,'org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-dwrnxb2cn1gj','','off-vzqjpxk43kc0','default',1,0,0,88,5);
CREATE TABLE usage_series (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	CONSTRAINT pk_usage_series PRIMARY KEY (id)
);
INSERT INTO "usage_series" VALUES('4135fd94a3f0449f4570','org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-v0kxck6d7q4c','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
INSERT INTO "usage_series" VALUES('04ff6887684f501d5d47','org-vbn9dzhy67br','grp-35p3hss0hj3f','','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
CREATE TABLE usage_totals (
	series_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_totals PRIMARY KEY (series_id, day)
);
INSERT INTO "usage_totals" VALUES('4135fd94a3f0449f4570',1804636800000,250000,0,0,3600000,900000);
INSERT INTO "usage_totals" VALUES('04ff6887684f501d5d47',1804636800000,250000,0,0,3600000,900000);
CREATE TABLE users (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	custom_role_id TEXT, 
	is_service BOOLEAN NOT NULL, 
	pending BOOLEAN NOT NULL, 
	address_in_doubt BOOLEAN NOT NULL, 
	removed_at BIGINT, 
	volumes_kept_until BIGINT, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT fk_users_custom_role_id FOREIGN KEY(custom_role_id) REFERENCES roles (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_users_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_users_email UNIQUE (email)
);
INSERT INTO "users" VALUES('usr-2ks5e1t3wjhf','admin@localhost','admin','org-n25ntndyje91','platform_admin',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-v0kxck6d7q4c','ada@acme.test','ada','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-fe6dsgxfpyyn','bob@acme.test','bob','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-7wdyp3chb9wg','ci@acme.service.invalid','ci','org-vbn9dzhy67br','member',1,0,NULL,1,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-mm4httxn43fy','leaver@acme.test','leaver','org-vbn9dzhy67br','member',1,1,NULL,0,0,0,1807351320000,1809943320000,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-dwrnxb2cn1gj','grace@acme.test','grace','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,'$argon2id$v=19$m=65536,t=3,p=4$b+D1RSRL6MZPGk+/cJ1t3Q$t2TKaWaz0oJ2rSCRPvZ4hiKyKoypXH2I9UxNJIIbH0U',1807351400000);
CREATE TABLE volumes (
	organization_id TEXT NOT NULL, 
	owner_id TEXT, 
	group_id TEXT, 
	workspace_id TEXT, 
	read_only BOOLEAN NOT NULL, 
	source TEXT, 
	cluster_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	size_mib BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	node TEXT, 
	used_mib BIGINT, 
	created_at BIGINT NOT NULL, 
	deleted_at BIGINT, 
	purging BOOLEAN NOT NULL, 
	spared BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_volumes PRIMARY KEY (id), 
	CONSTRAINT fk_volumes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_pool_id FOREIGN KEY(pool_id) REFERENCES storage_pools (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1804669200000,NULL,0,0,'vol-y7pdbwew72ns','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-mm4httxn43fy',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1807351260000,NULL,0,0,'vol-gsme1zvf605q','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',1024,'ready',NULL,NULL,NULL,1807351320000,1807351320000,0,0,'vol-8xc6bwjygk4z','old');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',1024,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-bkq825jhc5ex','data');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',20480,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-9h2dr1ajf20b','home');
CREATE TABLE webhook_networks (
	network TEXT NOT NULL, 
	CONSTRAINT pk_webhook_networks PRIMARY KEY (network)
);
INSERT INTO "webhook_networks" VALUES('10.1.0.0/16');
CREATE TABLE webhooks (
	owner_id TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	sealed_url BLOB NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	format TEXT NOT NULL, 
	topics JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT uq_webhooks_owner_id_name UNIQUE (owner_id, name)
);
INSERT INTO "webhooks" VALUES('usr-v0kxck6d7q4c','https://hook.invalid',X'CFAD9A6917AED75834B553E528177D7DBADD33D4B264E5051A310BB32E81E00D1960D4FD2DB37E2DEB84140490311CD8CE',X'0CB3B7B6A58EB86F154E409974326FDA676B2D2DB1D09D94BF081205E18D05371974C636154183BFBC7B413F45EC03151766E072A2337FC475B3F0EC','standard','[]',1,1807351320000,'whk-g795ff0rdzrq','chat');
CREATE TABLE workspace_spending (
	id TEXT NOT NULL, 
	posted BIGINT NOT NULL, 
	before_period BIGINT NOT NULL, 
	period_ends_at BIGINT, 
	told_percent BIGINT NOT NULL, 
	CONSTRAINT pk_workspace_spending PRIMARY KEY (id), 
	CONSTRAINT fk_workspace_spending_id FOREIGN KEY(id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "workspace_spending" VALUES('wsp-6mmkcqxwg0ek',250000,250000,1809129600000,0);
CREATE TABLE workspaces (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	description TEXT NOT NULL, 
	budget BIGINT, 
	period TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	at_budget TEXT NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_workspaces PRIMARY KEY (id), 
	CONSTRAINT fk_workspaces_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_workspaces_group_id_name UNIQUE (group_id, name)
);
INSERT INTO "workspaces" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','',50000000,'month','UTC','warn',0,0,1804669200000,'wsp-6mmkcqxwg0ek','thesis');
CREATE INDEX ix_alerts_state ON alerts (state);
CREATE INDEX ix_allowances_due_at ON allowances (due_at);
CREATE INDEX ix_allowances_target_id ON allowances (target_id);
CREATE INDEX ix_attempts_resets_at ON attempts (resets_at);
CREATE INDEX ix_audit_group_id ON audit (group_id);
CREATE INDEX ix_audit_organization_id ON audit (organization_id);
CREATE INDEX ix_bookings_node_id ON bookings (node_id);
CREATE INDEX ix_bookings_stray_in ON bookings (stray_in);
CREATE INDEX ix_expiries_returned ON expiries (returned);
CREATE INDEX ix_holds_user_id ON holds (user_id);
CREATE INDEX ix_inbox_notice_id ON inbox (notice_id);
CREATE INDEX ix_inbox_user_id_id ON inbox (user_id, id);
CREATE INDEX ix_ledger_source_id ON ledger (source_id);
CREATE INDEX ix_ledger_target_id ON ledger (target_id);
CREATE INDEX ix_notice_keys_at ON notice_keys (at);
CREATE INDEX ix_notices_at ON notices (at);
CREATE INDEX ix_notices_unrouted ON notices (unrouted);
CREATE INDEX ix_outbox_recipient_serial ON outbox (recipient, serial);
CREATE INDEX ix_outbox_state_due_at ON outbox (state, due_at);
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_invoices_corrects ON invoices (corrects);
CREATE INDEX ix_nodes_cluster_id ON nodes (cluster_id);
CREATE INDEX ix_nodes_name ON nodes (name);
CREATE INDEX ix_rates_offering_id ON rates (offering_id);
CREATE INDEX ix_charges_invoice ON charges (invoice);
CREATE INDEX ix_charges_organization_id ON charges (organization_id);
CREATE INDEX ix_payments_invoice ON payments (invoice);
CREATE INDEX ix_users_organization_id ON users (organization_id);
CREATE INDEX ix_users_pending ON users (pending);
CREATE INDEX ix_users_volumes_kept_until ON users (volumes_kept_until);
CREATE INDEX ix_api_keys_user_id ON api_keys (user_id);
CREATE INDEX ix_arrays_has_room ON arrays (has_room);
CREATE INDEX ix_arrays_owner_id_name ON arrays (owner_id, name);
CREATE INDEX ix_credit_requests_requester_id ON credit_requests (requester_id);
CREATE INDEX ix_credit_requests_state_target_id ON credit_requests (state, target_id);
CREATE INDEX ix_dashboards_audience ON dashboards (audience);
CREATE INDEX ix_dashboards_owner_id ON dashboards (owner_id);
CREATE INDEX ix_device_requests_expires_at ON device_requests (expires_at);
CREATE INDEX ix_endpoints_live ON endpoints (live);
CREATE INDEX ix_memberships_expires_at ON memberships (expires_at);
CREATE INDEX ix_memberships_group_id ON memberships (group_id);
CREATE INDEX ix_schedules_next_at ON schedules (next_at);
CREATE UNIQUE INDEX ix_schedules_owner_id_name ON schedules (owner_id, name);
CREATE INDEX ix_sessions_avoid_until ON sessions (avoid_until);
CREATE INDEX ix_sessions_deferred_until ON sessions (deferred_until);
CREATE INDEX ix_sessions_owner_id_name ON sessions (owner_id, name);
CREATE INDEX ix_sessions_parent_id ON sessions (parent_id);
CREATE INDEX ix_sessions_state_group_id ON sessions (state, group_id);
CREATE INDEX ix_sessions_state_organization_id_serial ON sessions (state, organization_id, serial);
CREATE INDEX ix_sessions_state_owner_id ON sessions (state, owner_id);
CREATE INDEX ix_sessions_state_serial ON sessions (state, serial);
CREATE INDEX ix_sessions_workspace_id ON sessions (workspace_id);
CREATE INDEX ix_sign_ups_created_at ON sign_ups (created_at);
CREATE INDEX ix_volumes_cluster_id ON volumes (cluster_id);
CREATE INDEX ix_volumes_group_id ON volumes (group_id);
CREATE INDEX ix_volumes_name_id ON volumes (name, id);
CREATE INDEX ix_volumes_organization_id_name_id ON volumes (organization_id, name, id);
CREATE INDEX ix_volumes_owner_id ON volumes (owner_id);
CREATE INDEX ix_endpoint_keys_endpoint_id ON endpoint_keys (endpoint_id);
CREATE INDEX ix_endpoint_replicas_endpoint_id ON endpoint_replicas (endpoint_id);
CREATE INDEX ix_runs_confirmed_cluster_id ON runs (confirmed, cluster_id);
CREATE INDEX ix_runs_live_owner_id ON runs (live, owner_id);
CREATE INDEX ix_runs_session_id ON runs (session_id);
CREATE INDEX ix_session_events_session_id ON session_events (session_id);
CREATE TRIGGER ledger_no_update BEFORE update ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER ledger_no_delete BEFORE delete ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER invoices_no_update BEFORE update ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER invoices_no_delete BEFORE delete ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER letterheads_no_update BEFORE update ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER letterheads_no_delete BEFORE delete ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER payments_no_update BEFORE update ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
CREATE TRIGGER payments_no_delete BEFORE delete ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
COMMIT;
