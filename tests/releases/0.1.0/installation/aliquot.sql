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
INSERT INTO "accounts" VALUES('usr-dwrnxb2cn1gj',99875000,125000,0);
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
INSERT INTO "api_keys" VALUES('key-pghky4bjszp6','9d6344159295e35623b6940ffcb89af4aa9945313f5701f26625c626c668bde5','usr-v0kxck6d7q4c','','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-zp36qvgrg90z','a141156a344a5c91397a3af1a88c45d36d3cc7c85d015a9666520695a938c9ed','usr-fe6dsgxfpyyn','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-x7j1cw0hy0er','78e0914031703963c17b7fc21e53a1973c1f0302585dd905e9daac16f12be9c0','usr-7wdyp3chb9wg','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-a58y25nkrqmx','5d7bb340f2f8d4234c6a56be0c303c0e9d657045d9a491e27f41ae62537a518d','usr-mm4httxn43fy','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-ea0rsnwxfmc5','f43d5b55d68ba4e0621879d4bde7c629291cf8bb3779373b32322b46b3e7519b','usr-dwrnxb2cn1gj','','full',0,1807351400000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-b1akrts8vj3x','223d141fb242b230d7055745e781345fd5d74a84e19e3337762f6f4c65fd4140','usr-v0kxck6d7q4c','','full',0,1807351400000,NULL,NULL);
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
INSERT INTO "arrays" VALUES(128,'0-3',1,'running',NULL,2,0,4,1,0,0,NULL,'arr-1nbq6btr1t4z','array-1nbq6b','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["sweep"]',X'6F05CB70B0F15CDA63AD22DA400C00444173B5429A07D71379DE721DB05CD023177F77F30F24ADB4878B9B23CEDD9E27719B4E05280318459CECA9D76237569A4175E6595560C7B23546608085F668C8921D9FA6E00454CFFD65A688DFB47CD26B9BDB03C1936F8B',1807351320000);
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
INSERT INTO "audit" VALUES(65,1807351260000,'admin@localhost','provider.create','campus','idp-ze4mhxc4z2nn','org-vbn9dzhy67br',NULL,'{"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:43103", "organization": "acme", "client_secret": "changed"}','admin@localhost provider.create campus idp-ze4mhxc4z2nn {"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:43103", "organization": "acme", "client_secret": "changed"}');
INSERT INTO "audit" VALUES(66,1798689294914,'bob@acme.test','user.connect','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"provider": "campus", "subject": "bob"}','bob@acme.test user.connect bob@acme.test usr-fe6dsgxfpyyn {"provider": "campus", "subject": "bob"}');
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
INSERT INTO "cluster_contacts" VALUES('clu-m6d590j19c87','7f283e200a26e00c',5,1807351400000,1807351400000);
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
INSERT INTO "clusters" VALUES('default','fca3d56b96a7c99717a653ce967a70153259e36e6f76dba88bb17084291a4a29',NULL,'972dfd0743415ab6fe2491f0225b64681ac87a9afc3a925a913dd2eb12aac430','5800bbec9f83e796da11b0024d0bdaedeb0ca70ab31c3c0787e024c8e82fd867','{"runtime":"kubernetes","enforcement":"hami","admins_only":false,"runs_images":true,"storage_classes":["standard"],"one_node_classes":[]}','{"url":"http://localhost:8701","session_domain":null,"session_ports":[8800,8809],"ssh_port":null,"ssh_host":null,"ca":null}',1807351320000,1,1804669200000,'clu-zpt2fcfwkgns','main');
INSERT INTO "clusters" VALUES('default','bc9630b1966bff343d731ad3f15c11ba8e8678ecc7b9aaf36efea637d2f7029e',NULL,'ee6d0c1555e9ee00b77cafdfdef26c6c3c4c80d942e5170e904c869b19eb674a','e632fd4302bd4cd3afec59374c168163fb334d2c147bf21e0e22734981bef221','{"runtime":"process","enforcement":"none","admins_only":false,"runs_images":false,"storage_classes":["local"],"one_node_classes":[]}',NULL,NULL,1,1807351400000,'clu-m6d590j19c87','local');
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
INSERT INTO "device_requests" VALUES('CKCPFCFT','1bad6944c14b062345f06533cfea2a284a9ecb4c25ae7034ddd441028e28779f','a laptop','127.0.0.1',1807351860000,NULL);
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
INSERT INTO "endpoint_keys" VALUES('eky-nvy01n93ap8n','end-qtbdd4cf2rbf','first','f39539754f480dbf31028d6ecb99a14f63fcdd03335d16ddb9d43569102331cd','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',NULL,NULL,1807351320000,NULL,NULL);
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
INSERT INTO "endpoints" VALUES('end-qtbdd4cf2rbf','model','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns','serving',1,'{"min_replicas":1,"max_replicas":1,"prefill_replicas":0,"target_in_flight":16,"scale_down_after_seconds":300,"request_wait_seconds":600,"ready_timeout_seconds":1800,"routing":"prefix"}',X'8192D348CCD49078F3422AE6A14A5FB2A607B09B0E3BD2335E24027EB4E181C44D48800799E8669CA146A6ED38801A81778AC3318D12289551DF468C138B00176C6123B273059E93ABBAE4A75358D3FDD1E2A7A8CB672F6094ED0AFC67897DD45B1E9E26BDC168AC9D56822758ABD89480629C83B61360484457429F6C379FE243161449B3235BBD7080EFFF008893D41981685F31E4E6EA32C9FD6D708A6189AF49B65AD63825775D5FB899C200A929D752FB0887A59A17077C4FCC88E76FA1FD617758F557615B49764C3C49E0E1F0D77970AAD28998E5B2EA0B28065B2B2534723C0B61F712DE54F681AC748EAA21DD98E781CEAFABCABA33884A627CE8EA7268F514787F0772822961B1AD8D1CA64C0DE7A3DF1584E05EE962CEFA9212C229952E07E0128ACCD49F2009FF7C0B61318BD1C9ABC9BCD0F3EBD96868C3C5DB9C75EE70CD20E355DDA98E0C779BAE383116A30BEF02ADC92D90B3E610D92D10C898C6D07B8542D391786315096B7EB910E7D25BEBB426',X'8192D348CCD49078F3422AE6A14A5FB2A607B09B0E3BD2335E24027EB4E181C44D48800799E8669CA146A6ED38801A81778AC3318D12289551DF468C138B00176C6123B273059E93ABBAE4A75358D3FDD1E2A7A8CB672F6094ED0AFC67897DD45B1E9E26BDC168AC9D56822758ABD89480629C83B61360484457429F6C379FE243161449B3235BBD7080EFFF008893D41981685F31E4E6EA32C9FD6D708A6189AF49B65AD63825775D5FB899C200A929D752FB0887A59A17077C4FCC88E76FA1FD617758F557615B49764C3C49E0E1F0D77970AAD28998E5B2EA0B28065B2B2534723C0B61F712DE54F681AC748EAA21DD98E781CEAFABCABA33884A627CE8EA7268F514787F0772822961B1AD8D1CA64C0DE7A3DF1584E05EE962CEFA9212C229952E07E0128ACCD49F2009FF7C0B61318BD1C9ABC9BCD0F3EBD96868C3C5DB9C75EE70CD20E355DDA98E0C779BAE383116A30BEF02ADC92D90B3E610D92D10C898C6D07B8542D391786315096B7EB910E7D25BEBB426',1,1,1,1807351400000,0,1807351400000,0,0,NULL,NULL,NULL,NULL,'{"failures": 0, "first_tokens": 0, "first_token_ms": 0, "requests": 1, "prompt_tokens": 0, "cached_tokens": 0, "completion_tokens": 0}',1807351320000);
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
INSERT INTO "head" VALUES(1,'epo-q08y9gs1xfhq',207,0,59,'9200b210889c0063');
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
INSERT INTO "holds" VALUES('ses-4vwq3ezhyfhh','usr-dwrnxb2cn1gj',62500,1);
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
INSERT INTO "mail_server" VALUES('mail','mail.invalid',587,'starttls','gpus',X'6CA77ABE6666A57B1EBF3C0180C1622E88ECC5E98DD878A124360CB3276696281E8A0847C5F7','gpus@acme.test');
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
INSERT INTO "notices" VALUES('ntc-sdqrajn59dvb',1807351400000,'alert.firing','Critical: card-failing on node-1','Card 1 of node-1 is failing: It has fallen off the bus.','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"offering": "A100", "cluster_id": "clu-zpt2fcfwkgns", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "node": "node-1", "card": "1", "card_id": "crd-kfqzjscyghp9", "rule": "card-failing", "severity": "critical", "count": 1}',169);
INSERT INTO "notices" VALUES('ntc-w9p11tan4n4v',1807351400000,'alert.firing','Warning: warm on node-1 (2 alerts)','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).
Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"offering": "A100", "cluster_id": "clu-zpt2fcfwkgns", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "node": "node-1", "rule": "warm", "severity": "warning", "count": 2}',171);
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
INSERT INTO "outbox" VALUES('msg-pq0qjanv62nw',107,'whk-g795ff0rdzrq','whk-g795ff0rdzrq','test.sent','A test of chat',X'850C43BCB76099A8F8D93757C18ED7AC77DA4A58335F41F7A8A48DFA89114ABA0445628D4A4E98F57F766CA2015D8F13A72C81CD3C3EF877859F3AA7313492F7862499DF6A1C4FF0A769CBE32463C174207970ABDC9754A67103ABA1D5C5F7DEA646F5ED83872EB5C88F8BCF5E9389A328C321B0E4247EEE17E86D34F07A91342DA5CD5E4785D1B9CC3CEA0A9E659FA125F2F3BE6115999AE5EEC8EA660E63B8EBAF3568DE24A278655A8666399EE1CA5DF5CED417759B85E5EEF398D854BE782980A055BCE35F',0,'waiting',1807351320000,1807351320000,1807610520000,0,NULL);
INSERT INTO "outbox" VALUES('msg-3qw5cjnd0ppm',178,'mail','grace@acme.test','account.invitation','Your account on Campus GPUs',X'10CA8EE4C692FBC8733DEC69CEAB3EC4BB60489234E0557C414BF8C3EB40B0289D670E90BCD8AAD4ACFF2E942FDEEE5FE77EF20B72C2B8897E434FED9D72E68DBCB250E590C54FCF90BD5C69814E790F9A8EABCCEB9D6BE1C289943C65A98C79307FAB05BBC27BCA8707ED46548D5FAADE1A711C421345469D39A0F0CD26C358D925D178159308467BFAFA01062A53F0C011482E9AA3367339215AB4B758671C71C512B0C1FCAA34387C88B36F49B46515A7436CF2DBE229AA9FF69A310A757AC66B629EB56652BF0017205E1D7551BCE5D94624B247DB7A57070CA8A85EC2451E49D5A41E826E08163E10BA44EA4A8963D789B4FEFA272B9F1C59A9D0DB766B071BE4033CF571F9758F11DFFCBC0B3DD040536A3A63E753ABACB9D907CBD4AECBC2479DCB394F6250D13164448558AE005D2BBCFE1A326F924EAB4AEC9A2A7C4146843D34BD933EEED1FA9E2E4560335656F7406261210305652F13ED3524D32EB1',0,'waiting',1807351400000,1807351400000,1807610600000,0,NULL);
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
INSERT INTO "providers" VALUES('campus','http://127.0.0.1:43103','aliquot',X'0DADF36D556AB6470B7AE8EBA1FBD6FCEAA30136A79B9085D1ABF32E041334CE685AB18E57354711CBB5245BB31980','openid email profile','org-vbn9dzhy67br',NULL,'[]',0,1,'idp-ze4mhxc4z2nn','campus');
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
INSERT INTO "registries" VALUES('reg-8xh3m3rs6rjw','images.example.test',NULL,'puller',X'6BDCECA7CEE1C8879211167C8F48D570C6C4F3628242EE8E38168632FC3E0676354546FD889C9C3D1D03E173F42E27B9DA');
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
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8378cf0d-8920-4289-8834-63c319b697d4','2a918416ed5eceb08f6658c8345201780ded40a0f7ffcf571ecdec6b723819d4',X'37C7E2E16ED0902318C7089170D3DB088D2666E2E1F8112AE735B027DB7C7934E14055821CA8137F40321ED6FB01CEB9AB51DEC053762B6E44D71F64A1DA9455F315E0FD1E506C4E45AC54D801FB9DD10E1DA89AC52CB9F389DD574A61ED74B078CE0CA04790512A39CF57CC74EA1C4D5280EA188F9A2145EE16C707ED1EBE5FC0C82A8CBE3600704BCC87A2EA0439CEDD3F7E14A1754F632688E079BD0F2E9A92A12E729F1E002E957762438CBE4F11C4A510224DA69561A704AB35BB09D8C0BA449D4BD5053CF01068BB0144B00037ADFEE8EB5D7D5B46E35239FA4086BED516BA717C7F9DCECE7D64EFEFCF64E7CB3A9B9D0C0C19E2FB77255134B0888685BE437044ACECF91B2E2B4FB8A6E55C7B4C99E8DBBBF016DB6CD153BA11BF0F2B364280636288BCBDC2BEBCB19C68B2A79E70F1A60779D4E10213B4DBEE06D637A35D5E44195BC5FB6E6D69CD5C03D35FD6ED1883E4FD6D007CA1BA900AD906E3445AB8173E4CEDFE86990B9C6305760D367C9BF7EE47DB84853DCD1561684388F790B598B42CDDEC9173E101CEB8423E830784D68A977B6A4CA0433885DF4AD3253EB0A96DECF3268057246E20B902AC3B3789B6A0249001049423ECC25297C7C414262345877F2C5311136A156A0957A8C0E14A1E698630FCE0BB4CDCA88095E934A092631C72E98A0EF51DF990795CD07E330CCF707CB25546898E6F62D1C1113E9781156EF89EE0B4923636AA28F11DD0E966430955310D6756F5B7AC64F66C306A02ACED2122FF229012B6300D0AC7353613DF461BB5FF0F13E80165190C4F59D3AA0A81148719777D3F1DA1412058BB3C7644C1AA9AECFED59962DEE84D1CAE0D8A792A03902EBD2A9B90244DA8B0259205A1270E717713164C272B5AE1D0EDA657C37C0AAD541BAB66B7DB64BA1B3A303FA6C1ED0FA2886AD2277C0883E0EB18389FC32CE30AD96AD0A92B29D549BFA13DB375F74CEFA9422E36F1174CCB0F4947353D1FE2E0CE4A43AED2FF951B147CC7F963777C3E6DC43267ED71B7B5AD02B821272C9519F8C95695B9',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8317a1a1-1f3f-435d-af15-c0570d8d94ce','e06745796a3674ed9aa70824bc0e13c2950e2431af4f395bd12acfb2b9a51cc0',X'1CF08802299145A3742BF5EE550DF83395C9070DF90340EDDEA328CFDF9E821B1A8568B8E029277F88ADF0F6BB06C96C8E3776FF76F73B18E8B4B8AF7353584B68D3307C2F085C90D91F429B346D88F6DAD7E235E7CD1A2D43BBC4012ABC7CF24487A9556718BE8937D1DD16901F1384250E',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 845a996b-79d0-4025-8a01-d0d7c829cfdc','da292b3373794fe67dc15fe6092e40e659e40d7583a83aa7d9f7c888792d6300',X'FA4168CABC3C339F0EEFA0679524C1B532B0719E0B9061BE82C59BB5931C2F20B51E900F214BA8E4130D4B251FA5D62206622A1D56FF89707BF78E4752D172EE090D95856F4B8284E5E9D8C8FE85903EE9703A463CC854694876BB0ECED7A3457EF925A08FC91006CDB69C0D19A386AD3A13F785B2E73218537F0FC065592AAF6A18F9B915617A1CC35E7D34D99A4B53CBD5A2B1E7B7547F0D4A960CD541F9',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 049d0ecf-5493-4bc6-acaa-dfc8ae14a957','933cae0e234f598dcac3f756ef2a33cf489f1eab25c432667dc39526ea50b90c',X'EF2A878C284AC990D420F594424FE5BFF6A1199AD88D8609A2DF7DD25BEDD8DEAB8BC3C69F5C6C7C76D4F9E63155FB073B3E8C61575B522A84591B3D80FD6E52ADEECD77A6DF6676E2C84702DE98CB9EE5BC0F611594BFAC511EB01AE9EEACC435CA766FA8B36F796E1F59AA8CF4E7B4F2047C6A92332E119E9373CAE8A525F7F7612C69AD249504BD4247B726B7E325AC2A03BB7515805853DF3AED59CE44F7357C79672ED43F98758B3776DA3DAA6C8D5A289A7EA2E170D04FED820C6A4983D863540907658B790D2E2AE25BE05D012234E0815663D085AF945A9E74E967DA9161F683F59E2ABBFE9459DF76FF36F1A1A9CDB831E5C028502F49845578E17ABFFF86A0AEB4C2AA20CB9BC25D03050411479703DCFB3AF73D2386192E99CD62A7212B070CDE9160D6F9FDE03C7DADDA94FD7E4A2FF6C86E2BD9FFCF495E54A33B542951D6C8C4FEB75F1E1E496087659533FD5321C15BE139B8B5978AD4E6768DDA25F3DF96EA8C0FB7E80C02DDAD11B6D1B025480800C3F92EEC32F96BF1F13B4E031548FF0FD8B974FF8ACD9172A081A74B2121C6D1FF6AD9063A98EA14CE37A50E6F0E723A08A6848E2BECFEC6782A05717C062AF95C6676036022EC3B7FB7F7815FCA262D73634B9D6E62E11EAC713D4112272836114FEE64D34136AF8706897E95AEE888F452D0141F902D2769A5BD0C16F5558EBBE1C142BD34AABC26BFC0952F4F7D21A11EAAE8791C6E4CCD50C4224D884C',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 58620df4-5274-4933-9ce0-c189fe3ad581','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'BA0793EFF6258AE951892B27395195E85FF5AC817508707A7C0AFA052F7FCE3DDAA4195569AD949D6CE853152590A73AFC6A1C06197CD707B938E6BC6400F0A866F4894DE7745F8301A16842310DB82AC3DA21B010386A3DB544C10909B95FA354ECEA30A825414EACE2D612F653060261F98FCAD8404A45A13D833CC5BD59EAAAEF4BAEFAFBEB9A34E1686FB2C50527EC3F0D51EF7ACD3141F8073689637F43ECDB34DF8EFF7512E2A9809D8F10A336D9CA68FCBB8FEE902B54AB7551642504CE55A30F881C0490D5AED16F27E41A75799DFA8C2DF620',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 735f829d-13a2-4d16-a2a0-33beba5c7224','fdc737013b2b0c74991ae8f1c7a1c71170f6b0540f473ef89255aafdfc3919b9',X'B73EA223A1FB81D2E637633F7F0369BF7B7D952927E0704CE6711550FF94CF43DCFF90DB06CE6B44898388D74D7F831E6BF172AF4533BCCA371AF8C18CB01A69DCB936F1D43193876FE9FC36DB3C3B6305F61E61EA89CFE431EF3214B7D1025B3A3BFFF51C10075FC7E60483CE5D258A54A3C5CA5D4C787CAF6BE73F1385995BEEA070A5411DA212726DF1B808C220AFDDA8EDC6FCACE040170E8EEF127271',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5ebae1e5-9742-47da-acd6-f87743697bbf','d16b8bbf136de06848c56d3776c66ffa9b50b998ffb571b1704aac3e426dd94f',X'CF609231FDF4968B6D02F6C46639A3BCAF3EDC025F02C6BA201B109B258A85B22D703FFFEACA536EE30D9E3E6FA65D9312DC1EACB759AB0E3C73D93ECDD21E5B6507D37FBA8056018695493B8237384E87517D97CD56E1513BB6F27A0C94E2C9F6C25A1548990D809C9CA9C2BFF577B945CF0206196EB45430EE',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 582a4d4b-7fc3-43ea-9948-d1abb63effc8','693ad4e2fbf3cb9f1e4a85489ee5a764ed774d1ce0aab274f1eee775d736fc7c',X'017E0D3F5D8FB5A4437366419075879E34EEB65F9FAC23472891AAFDF6D4071C14CDE8959559E5E63D203BA688E5C37DE5B0A6E9A938B87B2B84D77B507200BE29A0BC0EE5F1C59B13F87735CB515615DDB88A04AC1A99B9B5723F56C9F20B20BB087C3EC081FF447CEBBDFC4891DB2B5AA32FCB4CAF1935CC2F361189740A9240494202AB56D5370C82BB0F876AAE6286AE2AC075CA1D0CC205997B14142483B9CC4734235AA8BCEF6670077C33551AE8BE4B55F6E7262CC0',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 9e83d470-5304-4482-9808-1ad5c82a52df','ea557ae2e626c2add681ae9a3372af8e047ffee3d609f8c789bdf210bfa69213',X'CEA245353ADA610B25DDCCF5B5E9E2E384401D3E9698B4B787B11217F8EC436873899CDA5525574F64267DFB355503DCF3FC7739A412CDD74DEDF700BEBABC9152DEC6643319645345DC838297930F683C72BD555B553AA5CC5B106DD68C10A81257259150A8124042347001904CF0FCD7DAE58F1F7C409448A43DA87941312F7D5604E595E796070C85D3404994FF7AF4DC86904475B9E946E5FE2204229E7497F8763DEA13D437A0744A607333E94FBAA354268AB7489D098281E8E6A2209F30F43A624867004E2DABC482292845D8C01987EE14027733CBD1813185CF78C040334DB7C9F6A90EA90F4961FC163E6618FBDB4C4C1BF365CA84B824901E6D085905E432ED756359454F243702BCCF9E990C8B28F2EB3EEED888A3B8C5797516C6DB57533CED7EDBF175E3AAAF5B75DED76EDDBD7AA9FA338936D6',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b260bcb3-3930-4e7a-af13-b8a62116fd3d','85ae2a133808776797d5c2dca36876ceecd7605c766c80cb723905a451aa531d',X'525EB50370B2940464A06A673ACF708437599BDC21503A7E922CBC84662110719494BA2EF08AB0F4227EDAB5E802242688725DF02D08A3391E3A1D86B75DA0BA3565BB0D9AC075BF04EF9F862D695D1E781DE83CE43F37E4724F6D4E2E0BD8DEDB0674ADD64854968D1FE119541BAB1C905064A167C104A0E7E503DF1C52EB6AFC89436CDF1F1631FB700F5D2815CE5D44F4D389BB07D20AAD638240516A68AACB17ECC51A5212F279C9223330FA8A81456C619B63362C2919AAB3319DFAE1B609C65C86CA05D3806EED67ED8CDE097476258DC2AEDAF11EBBE06495E56CE21BD0FEF40DDC9536645CC1B2BA34451066E013CFE1749EDEE8E2E26D4E68E645EE9ADE94FD746AA8F7B2EB42211A39310E28434E279AEED2C4985C30454AB26E9A39C9AB0EB4AE779FEEA704C9318FB7FED2A2781ABCE90B01D7E6E7A511B0230A8156891C035E5DB3080A2D5F12D600B68F3E9B39D77F546B3E3F48F6EAB1922644C8B1FD0675DBDF75B6394D05E027EA288595699BFE174C9D85F46839D14F72663C4FFAB3EDB9B4251D0E081D42D1864DF92A4986',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 4233f0a8-11fd-45bf-9a7f-ea86b967cdce','5266b91fe91209bf5ac27f3a5b9ae6a7b517caa5c63c2d08542d0e66ca3418c2',X'BF23391FF80C1590DA6D3A6FD55B8ADADFC58E732EC005EA7A8321856CB030D0B056164FEDAD545911F1A723CFF308FB1152E26A0E4E1C41A8EF7419F3CD48C6F728F80D480D7263CB2253028C5242B88232C2C71D2D2313922910F2F39A1E95EF1A9DF48CA4AF2898D24982F1F0C327546A2422A4EF2CE5467D49A406798A2325213A1529B50193EA0273B5B64ECC6DC5F21349CE90BE4048A686596B66DAE7F697A94C438B484C3E258CDBB641F376D4AC',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1f4770ef-1093-480e-8350-c55127295dc7','b93654ffcea3e6f3b1fc4244105a54b3e162f543fc94981efde5e6b936573be3',X'6318D26A028142AFCA68A648451E2DF891463315C36BA9C9321654F32A1373E10F2EEC0D5FB5ED2455D537C2E63A29499114D9B7167AE0F87C30D2E44727C1EA4E51FD17C7F0A6A0A0F75F89CED91090DCCFC5683F42420901EBC37AA8F19DBA87AFF76203CCEEDCCC2E26233006ACBA4B4246C110DA3B9EA7EB4D030F562FB255E660',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a541e3b7-8e45-4f9e-90b6-86634f2d4a7a','e9edeeb9d20153dcba6aa7601490fd713db61226fb7bc51db85bebe2f5afc09f',X'145679F3AA3725052858783DD999723485FB4D5A73798FD1C6B343105881534198807FC848C507CE66EAF0C00FE5E55B058789F5A7B813D1288566EB09BE5EA4DE5BFE0515A0C93A6A66846B92746A1B022EFD28BF99F8CCFC6AA27DE575CEA39FB24CC424FC1E8C6276400C712E5CD58C7D514DD62D4CC114B59AD4DC59C87F0697A02BC03FE8C5BEA252C096FF9FCE8A09D542F060A74FA83FD90342879E3C34D9A6F592C74D4DE443D635E4C6D6D67967E23457C8F9198409BFB7884C4ACBF25CF9FEE8E3291F8A9688FC7CC98BFA4E03BDEC3A1DF3CFB67BC51C933FA72750A61A10EFB6BC13545C2EBFE6BCAA22AAE2F3E50A86F5D23432123F1C011521975D85831A24C51CE362B3AC643BB3597AB136B16236AC07FA028848600E65FE335B69EE0C037E123B003BB2A54AE62F8C1A33F3F1D4D7B06BDC13CBD9166568177EC57F367D6EBFB5507A1D6A2E27402567EAA9B3723575081557D70232539E28A0EFA9258C1727850066D5F67C1ACD767270566F5F184E56FCB2FD041BAE1C629D7035A89A6C166AC371EB7F5F4B1511E061CC95E3992398963C2CB03817A47563FE7E20DD1D8D48BC5A230C80636AA18AB3A33F5B',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 9428e0ab-043c-46b6-b704-0b84c067f2bc','265de0481df8d5e9ba98bffc72c26b27ad6e2cc14738c818ac21adf460cdb151',X'FA579E80C70077EEE6E82C792122FC8D1102611BE32172F66C36F9F505992258C1482779B3F49EA8E4389B366BC471CBDC6461D681D1956392D9163327EE89BDF6AC803E6718F6627BAC822F1C4D2DD02F39ED324420715375AE03B44D71848544895F3035E25C883E1C93C6D1D1CE06D9664DD4C32F11275AD0141EF427161B27C5EB94A95347A23626DA4B5912154C24C145FF37B516C4AED022B9F3452E4235751340090ECD3B65B800F72362BCD1A47E8402DFBF8345B02026CD6E6A6AB7F4499E589F46504E86B4967809E77351D72271D246783AB000BEECB23CD858D684D4D27741C50A5CAFC4124783AE6D82678A27C99EE7107E686ABF06D6337666D2EEA23FC6E0C010FE0BF0DFBBE35BA16AD6DE8E3AA9092E3DDC831D23CA76E0BC50575991D3FBE9D9A5AF54499C1B5AAD09FD995917EF4ACD669E781AA967C2B2A5672A8B45F64CF02A3071A5ED77C2160AC153CF144D29E46F6439138BB41CD9E94176D066980BB8E9EA0F79ED3FA2633E4114B0433FD165F1F61A849A80ED6365ECC0EF2D4391EA39F6AE7208F7E735D72185535B7B5D62B4418D4CB05F27C24362B9AC6459026F0E10E017B3F8E3F2CEA3046F5AD308AD7467D1EE78D477A215DB1B96234CF749B07C26A49D335AE2688943967CBE01E28DED0D8D23C74CB425FE89174CCD493FD5466E620BA6CDC570E9D56F089E340A311CCF8EC82CD912088CCFFAD9B7892F3782085A06A44E59864D831392EAF5DB7CE9C26A63CC1C1B572DC2E35CB2086B45CFAD74F41FC1B732',1804669200000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c c48ff711-a344-4d44-a647-3227d9b6a857','49bc2b66f7d13db7bde4436f6e5945931e0977365b211c37e8ca70a7d440dd99',X'F6B503CE706E1F82F927FDF3148267876DE6C7F8171E48FCB86A25B59A682C09CC8536C2A31598041726CCB94521AEFA03D1D8FE7943EA2446BD80E989CF22836F88FA837CC672F666975B22D90513BB63D11614D055D78CFAA1F6C2282B3198F766F7FCFF47573FFDD180D666FA4DE43B1DBB4D44024DFDD498313AB3989F1244B2F96BD2DD183458325C1D3789A06EE97C6A966CB8B449239C1A945E49C3A6D58D40FC20165DF4F33BEACA501F3FB8A1F0D30729D08214377A2BBB1892803E179135CC7615D411B6D009B694DE62057B611BEDB4029A89D280A80F142DD3CBDF3FBCC68D5C5AD646C6459DB2589B4D8CDB1268AC9421AD3A64EA9BD73C372723118045D231199EE105CF87E0C628A7532F225ED0FEF75FA03EAE7D5D7070ECC5A5B85384BD8DBA0A76246EAA9A83375DD3692D33B0B226EBE1C7688FF36B8009071C60891CA204D2AFBBD23317C458D2D098298DDD27B5BF12D61221974D4250D98F5E46E052858AC2EB836510E098F8A6478D55E87F2A406E9E908D0323CC561C9A7255ABAA257CB7D4817CB5ADE2237A50C9627887C66A5B525FE3D5CB8A13029D1416CC694FE172CC5612B6B395F0AC759F33929BFFE6785698D529931FABBCE076DFA98A6D1FB67608AA3EBB9DDF0D85CDB270E0D3E135B210A1E8E4DB0794E7DB0E67D3A81E9AE01F173DFCAF12111B2266EA3C75F74FB9C54B828246DF9B3407524362EA7D847E0A00CF89A31B131D7712F7330B279D99A7EA064DCA3A2646E3D19C92E4A268A3A6B560D97228CA520746DEF424F078523F0FD394D69AA505C8DE1F7DE12B93BE0E8B9D59D28A5D0F0D5624B7E8615DAB70A8EEF1142238DE81DB1AB320D6F28CB209FE39D08AEBA5158C7B69FBCAA600DA3D4D09B942969E1244C31AF288F02868A155D672CA79916DBFBFE8963FE0CFAF86A43365C723C1350D8030FD66EC6718CD9CDAFD1F0383EA300491CFE5A8F20F5202294523E0D860A03D1314CDB88F2426BAB9229E9A88F40B47D5AB1CC152893B6AD0C12B78DDCB0B73A37FB19E4D2A82761BFDC86BC9E88828F059D4701A991E18BBA53E2A827380B8DD8211D8320098AD08C2E59ED84F143C7794B4EB211E3EEB084D5BF64F4499FBDEE84B38DB660D0219C152BDB91B2D7E5889DBA9BE9A53A34F94AA5368397F213B7224',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 466978b3-45bf-49e0-a860-b13dc2ebe970','c32da1bbd416e0658ffe0fa93e1135bb438425e3107e01a98136a05def82212d',X'1BB08DCA9226A102B31E3D1271583422FBAEF0AF27DFEC1290F6EBC0F4A66D0C9C018411242FD8E0A54A1876C0866EEA2CA8F51D8CCE189B96614294168871AD1FC031B51ACB6F8BE53C46A6811A38E6F3117707CD21248C4F262AEB14A0B122DE4EA1329355F7BBE1F9AE27C86A3535932086464D184FD7410CC3DDF9DE9E3D16AEFEF899F83FA9657C757E53FE6B8916582063716391EB1044567CA1D72F175AB5E434C84F47554A29EF80078EAEF3C73B6C07A9EA7F5AD61DAEF0C8F7',1807351200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 7793b2bb-ab52-43fb-ad26-7bd363c747c6','45b154ed04b0e6bbd896966d68f9910b6485c35b519803d83d912ff805287722',X'384FCC07DE3302D840A854C0C5EF7F96E0A9CB39EC3A75D8C8CCD430BDDEFF0470B3701668994018823A5F023955597D0901F7057B35919889A0780D03B60A55BFE0C5A7F93DA24B4289A8A8B02BCB810605582125996A7E1A360DB079502EBF0447253FD8828191F12316746F1F352D3A9746C40DF70C18D68837A8A9D408E590BA41194EF37465BD6C2DE6F80985158B44CFD4E33B19FF73E2FCEE490D180CEE57850A3A17327A07AC20C215FFBE3A73AF1DBCC8A71D194223BD508D7250BB9E882A3ADC693000EEA388F07233803C80FCE34909F10C63FB96C3B3CABF151DE5797A77F279C5F98707FCC1F28526D1D503646529A3B30596583D6E948120834C8975BC6349EC7BFA0E405809BADE7BDF7766F6BB93282DD6B921046DF45DEB6FFE70D2E3F0C71C4838D8AF066CD6A920F1292EB716DEA8C234AE6AC379CA3C773C80123D110102685C5D6980CED62DAA60726374A9BFE3FB82C7E561C732455A5ABE64E0C7F261E8C38CAC7C6A86BC877D7E1CFCF86BEBCD3407A5DBE898C83CDF7547BDDDC78FEF4449AC848EFA8CEC2A3A3A42585DCA8DA1C2398571FB0C9A3A878BCC15ECE86A5EE7DB916238B3D9AAD22F8B80203605B9A17582AF9813F7F5F9B8A433014340E6F768827F81C04196E29638B6EB790541B426D9D17DD3E62ACC5E6F086C76EF304C67340738D4E0DE786F2CA4ECC6F97177818DA10A9B09F00C74A266CC47086D59EF75DF375DB8038DA8212FD5D26BED2542D2EBE5EFD7245423E2EA08D34787C265AE5B11E7C30AE5B68F80A1C0C8ADC1A2EA119D30798A4A49',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5c670c54-0df8-4995-98da-3f7c09f87145','088e73c69131680b2637c2d25a8738456d86c61ae0902fc5b8fe28f67d34127a',X'762A9063E0A5E52ABBBEB0FF85766DACABB5EF405F070B5F8C2FACDC4692C8CA8ED5AD9CF68EF35B09EE9F8DCFB3DFEBCBFC407F32EAFA0B616F08433A778B8359AF79C5926AE0520A3175A0DE149902BB0CC45E5C9248EB422B866134161A93D82E11990881ACB490D3A8B67666610FF3750D8CD23D8E96535F5191929C6D617919024F468D8A289D1F7BCDE01B927ABAD0D97425D1BAE1314AC1F0F17EF32F1C59296AF47B5D72AE55C0D48A5033BBEC9A92420FA08E92C2D24534CC324C4E29AFD65E48956AA7E3A6B2FA5BA1D4472296DC781EA4FE3310A3852B936FEBAA4980925C1321F1F4C7A6F6325A690D81671D9D2EF1170B24C76D25E804FDE340948D00997835D992E0BC11AE0EDB1019988B761B622D5CBF30C758CDE143EF0EF32B04220B4984BA7679E0CA994D6BE3F3A995227746499245AADBAAA846F47F58CEFBCC443B3223DDE85BE05C9E1476A8FE19958A45A5787878E832D2D8CE401F6A73FC013F7A8E2C56963414227C8019B37AA2909AD420788D8E9CC534A5A6F2CFC7F980F079D3C49A92F78A9A4A49C060CCECFE0CAEF96F0037160B81EFF861BA0B09D67910B444465CB28CB158A48F6D62890ADDC892DCF07FF47002BF5BCEEEACFCBC410CDB37580B45B6B6D821003A9A89E3078B79579DF3ABF103C0A3F1161350968B5CFC26BD5C6A408391AFD7ACBFB040048BA8173B6A8277051C777236ADD3104C038A9426A94261734579420DBF163DD7',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 14940598-0fb1-4be5-a823-6274e6dd2f66','21119f96e11e1e805d9dacd1d5c5d08d808685ed524a0c1c02b97af55a066712',X'EAAC717944B3A7A69D3BC28A222C5BE1884E89FBFA3A5A8B88946A7EB6D2C1FE81A048249F509FF28C9A2E62FB7BABC8E2C26B63674C95616F4D011076594B1A78B636416ECBA5DC0ED2A9F6725A0B6E4C0AE09B108F963B824C661F2936C760520A5794E19F16288BBB2A6B77B952B540388B59FD4A0F54A25DF0FF672EB689F3CC3F3858269581240EBE7012EA1E43A60FD8AFD0EBA3FC22376834AC567F3363516EBF8B455DFB082904CC6CFD17B08A1E7E6C9C7304E32B0778D0A5E7C22E4515FA82A33AF1D82D40779737B5CD59B2ACE847B2726F',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 4a203ab1-13fe-4bd2-9313-b22a395f3ea1','7b975750ee994618c760b5cee209b3c6e35a3fbdb88b500fad2a9a4de742b432',X'A900C0605CF0AA0C8EC909EEDA34E79D68EC5A83C9986B30E6CAACA4F53D55AE37C6186C2CF94D44B004777BC717DB92AFB3CAAE521DCADB4F020B65929DEA2096CAE0880AF53A796ECB214EB7033F56EAD62A9336B4394D2CB7162513D5E1F6EF8FDF2D494ACE337EE0BAC70D95DA7D7B898B087C4EB0C4B55542AE02D599CBC1BEAB5DA2BBB0F84D2EBB5D21D5A064710FD0294B944CC018E2DDAF2F8777B4C62A559DF74B0F',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a0b448b1-0493-4108-840b-865930e29f9d','848f581289d70e82ddf88c5c9b07a3593ffced0648fca4f8ffe178d8c2a44acd',X'6B4BB0EB449C2119B026690BF868AFE1048D609FB7A81584321B0F43713263E5190FF907C4CFBEC041A0A844D6E791EDCA04E81A9E3521AE99CA55EA2A5735B59A455D5E1C7BBF7BA9606CE2BCAA394E90E9DED6BE7F100A92793F83339F1264293978A3115D9C175E8090A9B2A3F3674D44A5735C115E9F9781A31C157CA9BFD4EC511AA65E433DD5412D26047D8E94E1DBA9E203D75DFB669AAF3BD2AB77C778C85F0E6E5D542223BD3DF190B22C00C1159398946FCB77A7B45C2CB845D1E7DD35BA3B43040C957A675F1652392F660030EAFEC6961B6902484CEAF1235031920A39C2E15A8C3B87C397DA65CE84BCE96D8F3A4075763F76033C3321082470E6ADD367ADCB6A141AE01AE6A72E30AB24B982A7304E949ABD3A1B721E3D088DCABE439C5D8A4B84B3AF8C4935332BD8293DE17F0F404CA9AE6445D3577967D233289BBB8C6A032B41B9F83E57E7443EDE5902DF34336947866F153148E86BC681CFC8D65089AFA21B02A2E64441A1539DA7189A92143AC9C0274849A5557FD8D8E7B887E4987E50C60B0E6958815EC92CFAE34D56C83873C0E5AC2261AF75530CBC5272D9C4A3F4F69A8B',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1c42ddbd-706a-411f-969b-33c82af1f2af','40e59dd579de01030b8bd4da3241748caf5baee238c14b7f337f2bacd9f84e9d',X'5C1F9AB454895CB946EC556856854579DBCBB9FDFAA1EFAA32F81C6F02EFCE51547BABFC6E48F322E4A1C1AB89A1FF0389D9A7FDD27C3BD6EA47CFBCD76EB9205D648AE2A3C0AF18F84888B5E179B4373DC94BF5CEDB59798645E2CF6E2931B82761B11F2F0E528561392F4CECF8A59679124C247BCDEBD790324F21B790C01204CA2BA155F0728481E7056F88619795CFFCD27F29277B0B8363B06DEF16DDAFF1878F49BADD0925474CF459AC776E1E2987028734A130633FB703947FF31366E36887CDBC74F35B1AF18BD5ECDCD1D0A1D3C84C91DCF8D0343B84ED47302AEBDD',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c b38b2647-36aa-4c29-9246-8f1538bdb166','ad092f80e22cab082dfd0294526ee091b41b8ab7e388b816f923471ce9e280d1',X'6206DE75034B57850FFE173CAAAE453F05BB90BD286D8DF63BA7388996C067427C0C9F3C49820BED441F75C353493FFDC1C37ED89AC928A49A7B998EF78ABB0B8C33B9CCEB1D3CC27AB0BB144ECAA06B4AC780067A178A054835026C83DFEF2CE245E5B4268746B8717EDC5B0958D2DC6E07688F0CA9107F6ECCEB81BBAA9628508938477453E15205D943A767A7A855CE647AA80BEF23FEFE7CABB48AAF9B80E5D2BAE76651929F463E1856EB14AAB3DBDD08A4A1389259F48A5469366011BA2060EEB125DB94B29B5F9BFDA46C0BE29DA21F2C3E12F124ED668C62F293034378954FA5FD28934E4270D25920A967C261C832C0E2C15C8C321A19F6C5BF04D26D84CA56515AD51AF8CDE60B92980EE831F67E3C0D8547C70C4179652FA5B36410B6C94904',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 2ead26a6-e1de-4f40-98f4-bb3fab6c7794','d7bae2c782f8ef92e645871cee186e5ef2e977a80d6c1a9101fbec6ac3c8a71f',X'10007F7BE933998B7093306A3FEDA0EBC4544233F405D90724785B819F4864C3C0284E7EB466F9617951223B3827941D1B94E423E4C4678F4F8A0BD644B22FCE3176ACD38AFA539B0F7024A41314B7DEBDEC5B78DE5B953E04E7E9E107AA80EB8DCA20C443D1B1FB7E3BFF8A495E1E14A4E80A685DB2D10C044028F6690287373936D9995B67041B8AE9B49BD6F739806647E5057C7A52E94A50A68E7B50DF3527A7100D6D50CB88129A271C8B9A0E9F0EEBF1DA31921E7025E5872326A6748CD515FBFC08144C81349A051C06F8C2EA584A486090E31DD57390CB42FD7458AB2DC2A21DE472091DCE5CDE40C2952F1958139EB1C5911017E8BDD039F9512D96F5DD26FA10EDFA927B01C9AAF92C701F34F26505EA0A1C42AA09061012D8D3DDE8B8D36450E6A4261F1C35497E5D061B7FC55CA8BC195CD88A4EEA3129CD4FE3869214BADC440087EA0225264318FC6DADC3278BE18920F77B53492DC1D48C434A66CCAB91B46CE4704F77387B1E080A22D07394C3220BF57C3B7395F8840BB69150ADB3539CD6E638B8113E460B2F941D331376B017D2E2B835A9BE3FDB1452577FDB831ACA656DC9C463EFECF82C39CA60DE29DBA34ADFCE8AEF8F1CD071874B767CB0781C193031',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 093e51b5-ec41-4307-8672-07e6c8fb592f','aca96280c007157bd164a59bd5cbb29e817fe271ac807b28cde058cbba9d4b77',X'D01CB567D2E9A917E4845002AA019F02B76F03C9B12B4B973179D0196AB51BF209898839327174EAB00813760BFAE76B10648F926EDFB815919D650135E9F4DBAD1A927CCD7763F5440FA22D487592434870EA7E7C327CE2C428FF20C61E0DEB12707C2880701C1E4059C85121E11973FC11E04DCEC4156E389A36A527DD02CE5371B183971F15D6F9EB8A7B2D64FB048916C792A5CD8571F3CF7D4067A18E7F8EDBD16FFEDD1FF76F685D4E6EA42F332B6DAEA5DC31742B87D9F3A7B8A7125974754C8004730459F58BC880D3958EE4DAED3BC83D6D17070AB01352911BFCCB30C3CDA4874150B70E6D0CB0C967EAF51F4D571D69305E2F4271BA930A6A7E385091253573D4400A6AD20451E60AE2B93458107C651BF93B0E60C104A28C0F66CE6F7477B33FF3F0815A51C35EC43F4814D972E7F8442E2754057E67040F5F449A1BBC75009ED9190C3649125F16EA1035185C9DB89B616F3C704655BD3C2AB62C1CA73523CFB9B6120877E7815DD15C2C7711720F8F3A304C7E2E661E709542E71AEF45D838F5E689474A5F8DA9C4BB7BE15E7AC7B0EC3B119CFF9E60C24F924BA9172FDEFF3B2C25F09024E3604FD5F8A71CCA5E5DFE1BF1963004FF045B7E06461E4EEB59C6F97CDF2BBD77358B22F4EB01304A5E389035DC0170446674127F5DD7A5F6B98FBCDD55AFCA22AC285C413739B8513B903C3451087FE9F65CB2FBDD9C7378C512ADD64BF804A191C40C8D67DEDADF44E1B005C609A9CF9AD0F4D8ADC4C9027EFB87968F493B99107CDC2F53C9DE3C39CD356B4D2214E81CE271A942251CB0273034BB4FC2F40588A8598377D1779CA6AEDC84F4A88EC2A045596C961AC773948F95BF5A326664F22D50A291A8AA24DF3084534807BC61137C14A6962C685129BA7B55FF9793D82505C407F8AAC42E5C7661F3A425704318773323647EF1375CC3ABC9CB1CDE8CCDFD24012C06BFF4C79DF0DE972A2D9AB77063DA168AA27BB0194C154C1211F2F098F933EB3120225E7D259F3F89EC08B26BED96965FE56DB95B90147BB298BCFD80D1A8462234F97CAD2DB7B01D8AEDCC39DF5A2EB3BA7F2B1B3D0ACAC548648DBED8A71EF6855FC2340876ED6635F925B1019980B481AF2B0256516B88583E8CC43C1B6269DB01FE1E3108A75F003A41E89BCF78EBC8F64F25F8881B9538BAD8DEA32AE05ABE9945B7208D83D256E29C3837B76A922731E463827A247417D57A1C909EC34A795C9365096548B5053E64E276394D6A0E8D016C5FAFD8EB3D8EF8FCD416FA0FB93DFF2469F6BD14F5FF50D82D3C4AD606D7CD1432E2C96ABA6D3D83EA1EBA7393DD6C45918BF5B5CCF4CBE5250BFE86C6CD5136018C24D79F22DA28C4924D',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn fe95dab9-c4ee-4956-ae9b-860d188cca6f','5a79aaa525c6fadf8c14d173f96d80707eec78aff8b57676461bd026f5a2c36f',X'AC38EE4D64DEF187B8F34FE250B923419A323A53DFEAD82026F84BB285EDFBA0D3ED21C40666728EC1966D17DB399C5A9722DED884EBBCCD407D7A34B7F54AF5D356ED5C04D1718A063C0AA547DE33768F64317E064B17F308FCB4460D75DF0AF35E8D4F167670985CFE116AEC20509638ACF8785E4CFE0B8BD49632D125B87DFF5CE5A4AC2BE5F58D062A139D7C1D600911633AAD49FA0B0203CCE259A3A6A1CC73A8691D95A1E3F711D01D89F9E7B470B8321392E6BA126BA903A23914361B1A7303520857DF1278E1A050FC804CC0D529E62F42FEC961FC2170C596AF3939E10FD1718C671686D1C9DF377ED005DA1655BDA55F9F897E6124A2705A33FE7EDC4122',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ba4ec41a-f093-46ea-8088-14e1823ec5aa','c7294dba47ad8b892b3f0caa93f060c8a550cc466d059f4d087c84675e4c74e1',X'B343F3A3D0617133DA14DCADBA6B072BF6E9A359676ACD0F14CDA83701C2B212FCE38F42EA86EE11371A6BB2A7B155422BC45F82C7268BC2A2D93BABA777CB244167C1E9E7341F7071AB60030F9E9E7AE343EB56E12AEF726CE1ED957D08F8C4E087340E340EF2E68951A15610F6FE06370E324729707CB49B3144C882C646A4C330E936499318B906AE6EFF9589B42CF99B3F07219FD50570EA70664B47913F796092E3673A5D4A3DECCC16003551E892DC2F57A4EF1918B70CC3EDA126951F15DDBAA76D49A765115ECEFCC21745036EAF8BA14885B474F8CA3911A4C6253520F3A77B266DA32B0F3D810763E564053052B6B6B597ED0EA82A8325ACAEAA91EDEF70FCC6BEBCF7DDA974FBC32D3B09FAEC3A992E930FD5CDECDFAA096FA9405F049554D007DDCCF396B2C45D27D08D11EFDCE7DA9870D32DB12D2F5DB202C48F1E222CDDDB943B26529EF2B66886817237745B5DF5A491539DF867ABDCA4EC400EB68D7479C7F93B2789B1AE7093B90C26411D0E291447D58164CCB13D0B7D2A601B3E8413FECBEB09787F852AA8E55FB0CA1FBA23659087C92541AEAB0064872561F16E99FD6AED0D01816BF7EB447B916B3E1DEDA7360D383A9D1EBFBAA796E9172607873F501D6ABE769F3D8C0E9EC4C73F09DF8162B21EA2AEBB9232412F51564EADE6E35A89A84411D2BC2EB2751BC156BC21696D0CC27AE91FFD42F0350D7B4E0755C8280AFC713706EB2A86AC9292527B62BCDB9E58076E',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d833e236-dbb0-41f1-a58f-74ddeb5f6e32','15d27a9b688511269e623da1d8786508024984d8f787600b796d74a3b1dd07a8',X'5F85E243C44FF226E7A21AF159935E029A91E09805027659A118F54B86C3EE4C1A6CF66853AB7686AF6B62E017259DA6EAE639E34EE0B0EC401F06890D7F5FC385DB63A9D69F25569FD8134EB7286A75DB60B73FAED946B45F4A2AE6D1CA3C6A32763C44B75E29F81EC57BC7FFBDFAB4C8C9D405651FAFCDCA6374986E03E32E139CCD46E3DCEA9425F5C00CCABEBB51A5B06E55A4CBA654897163550A5811095644705F2FE9E3F3756B9043DDD3D67D8B44F151901EA0F757B0024355B494538113DF10FB33D097D2C9C79218AEDC328CB0842B672D7DF252CF',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f6fa1314-8edf-40b5-a790-02a1421df2e9','7b926f2e2e59e879dce4a7878f5e9610c62dd93cd0503b3b418de1a954214ff7',X'53A6176E7CB79AC83FB47E1C5714FC01C878E6F5ED1AD3FC597111C282E4DB893F503B65E20B2A01073F5DFE554E4CB8F66481AD6551C176CA2CD9CE7573E834516D9D2E611D2D3726AE0ACD339736934F0316F94E45F8716765E6D7ED29B629D15FD7B795DDB221C70A38CC84AD14704250DE792921CA9908E337BF98A49A3A3F78C150F285007FACD492492B9429DCECCDC7D7C6EED82405BDC457418777E0B2F06E2E10D723F18D4BAA8BBA9EE00D9C0DAA3DB4B5E9D1496ACD9978437E4108BFB5EC2D9E040FD4A1C76686A9A77A7B528FD55212EE3E4DC6E113DE49D2C69A24925B80074465E30601C124A33577D0A9F252DB382B3A41D765A10999C85C9E61F7EDC9E1F5A3816681513E5337C293C78F32163F9357CF4F1C46D2E08E015CB890ACDC499ABE06A3250F8429F259922898731943DD7327AEE838E1DF0D0E82115B8B724C07BF96B77224EF005D1AA6B86437F882B310B2A395FD57C4D75DD362F5B1A94654D254C45DA056B2EB0C29B1229A845E59D17754D5094F0E259213F5B94938FF8D0F0E875EB00F3C794C4D380E6C7C03B5EE28E3BD0A3EAA192D1FFE6A4CB0F8E1CD71E24C4EA339A822E93E23BBBDA52EAA90E1B18B4D3F2A082160ED',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1e93382b-56eb-4b0d-a238-8d4e91c144c9','90b12305b6a4eb91ba8b718260676e5623e5a7b4ef441d1da601809939ae0835',X'857BF4175EC0D738CD8B6974C75CFCF1B52F3EE391BEAF8F32CB65BFC883C6ABEBD89A370550D998A4C2D0B5414AA4B6EA8621E73FA09821FF54882C92FD8D659D73A0CDBF4DA94A71A7058A5FF7AEE2B55AADFE731EBBC8D2F8F4A86BE2F39F6FAF0A595A1801D91DEF58693B80121133001E7D25AD834420254405190AAB25C2AA9C5A068B3AE4B282409100C6EEE0E64F0288247BFCBDA604779A850E41DD92731C38416CC6444514',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e838127a-99e5-433f-bab0-f81bd2c34275','926fe6b6f78cd6a25104e573762f8cc1b628329d0e16bcc39c4bd163c925ef0f',X'FE818FF3211125E6CE19E9E475BC1A3DD4C9D9106EAF74E749F3D3CC98C9595A5CBE774DF8C4D27B7256DA595E7C7BEB0ED9E5038F63C1B15EEF9DC4DA25C5C50C740CE6F04E0D54D4CEE1DED8A14876D17171D913FA99CBFD3094B5214B4A4683E030947CB171BB7038ACF9625E6BCD30519E837B89AF516E50EE7C13C94DF54812481D5FBB3B5DF50B1F8D496AF27756CEF2DF2A7AE60A210850CC1323543A9FFDAB3173B08B89E2C111DFF40E440634EBFDF15C1898330161230A37198BB6CF13B400E56F27B00BDD47A7B084C0D3619930AD70C29FBD5C636BD1343EFD6FFCDC665C8AFA8244E3E85EB0A52A877D8B4ECA45B535C3F9E6BB520C30FDBB427B7259AE7C638CA2110FB367F39AC02F0771FB42B84761FC7B4F4D7D1F10C727EE15F07D3D61A8593648948A',1807351260000);
INSERT INTO "replies" VALUES('usr-mm4httxn43fy 98cb0a93-31a0-4cb8-87a7-4eb9ea10e1e4','11df959c87738bc49f3346f3962f398c0b196ca0daac5710ad05d38fff69fa8e',X'A799CD49550BB03826E75D7C6DD9E864F3E5807B187E4AA1D1ED896BD6461FA097156905B175E80455792F28D2EDF88DC2377BAC2C0753EEBC4FF9B5C2A0EEE1EF7082E295051F0426407E87D8A2D9223B994539E3EA5354CF4BBA4D1D26B98F33A336CA9E2CC361CEB83771D1EA6B7332D923D290547B73428B2DBB8B45456017164A657832FD34862D5DDB113BB6F6A45C34F9BF6266ED63748A11A74E0A78B3105F77775F5773A5DCF720627D4BCF522ECE573E1B8FA22C49163751A8284C4A1A4522BD5A9709E8EF8CAD9EBED9E4FD277E61F419BC468A1DEAFF9FB1C8EA29CE21BBC8AB3515A96E58AC3299451C771AC262A8CB00B761056F3C3EC00207B44BFEA56B81C161D9A8BD499653270D7A355ED443158860873265111344A4BA018676D65FE6797D9BB9B1BB4CB0B8DF7820DADE7AFC6CA0CC726E146354876ABF362F95283A1CF5AC4DA8D279D7F29DB879240BDB57D50794C8C753CDED161993AC92806E5D31EAD4FD749ECE0090AB8D4DAA13138D807A3D735D03A9381670D3763AD714FBDEA37837A818CE8544FC6E7455A2B187981FDA9BA4C09D56068F2932E738FA0EB2A4CB020D21FE23988E79942CD2B9349FA67F82B3D9044BF84898777F5D5C16A5130039196B58D8CC85F95B251E2D3F6CA3D9237798C3B1CFCCBE88D8214608F9C3F303185AD5A0665BBA3853D56E8352A68B7C78B078FB92894C565674E2943AC4A23428AC6E451BA0F494CA1180E97A1C03C4BB37DBC9C1C3577E579353B046A4FCD78C3E94759F44C9AB196B851DB44AA9BD55A0A7FD94666EC6B4E5BF0CEEB84597EAF3933B05D6F2F2FA1B88B33EC5CE292DAD3CC58CA4EBBE285FA8A4330E35EEF9B2961C6DFF5D6DBCE7E05595981235666BD73950624B1C88279B4DFD523C0FC00AA242AC1FD73452A08D54C5C8244189F78BEF60E4CE785E69DD5C00619C1109B03CA925222B94E0253267DECA56BB350F4464667F11E1CA17864CD2F0F74480F52792D718CDAEFB6159D28AAB5DE8512F1CECCD5C8963BCA23ADFF118EDEBFF28048E79B471042391F228D7D3B046D779B4F9559B4A246FC9B3590489D0A88424831E3AE66EE6C6D02C8F6D70C782F2B07CF599A795F36674074EFAEE3B19210C07E296513B905589702114183CA5E5029490DC0011D03F39',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 199ec2ec-d873-41eb-940c-eb1b113ef039','ae2fa2ee72d3a0c3cf3bec11e2d82a72079ac620880b49bb7da47cec83e358a1',X'9336770B99C0E68193752941A4E3EB37663D48F9EEA829AB2D20589F2974EA7302FC1C54462E33C48CB1DC61FAF1670F392FC1C18DB607F7228E1B2233029A5666B0BAD507FA5FF03F32687E5211E4772040AC28F2A93344CEDFDB1517532740AFF17294BCAC9F8B0E9E7CFAF664498791BD4D9ACC828FF8EB5B9F34D6B30D9C19DA45F18E14DCA9C7787B800DC207D32F474548864021F10D6E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 65042c3c-fbc2-4e83-9e38-273805e488a7','12e22cf301bd5dbfa531b643a0b021941314bad998b60668527db00b1ee37889',X'C44C94FCE9237DE5A98830DFA8B2141B90E8014E5931F73E25BECDD3F42046BC5E2F34511547170A384D91AC30B478D07788DC695702E89B1A9BDD6C9BD48B9101881CE7EBBF35AF3BD4FD08E57151BB8FDD7935A0D07E654FAD8A5728A76A4A168B2A5BD1A7DBF09830B4E6EA12247F457B6B4ADF75F881F433B7F99F3EA04D575D743C1A83487BF40829CA8CA6F839E081FCF3E1340853F29593B08AD928020FFF65255D8183782A429C77C37101EB802FFA4143CB503DEB6938E32EDACA28C2664E26A75E2C8612F3CFEEED2773CCADFB26BAC3B3488EFA48781FFE0C62BACC362A932E0740F221D4262266C62FF97C93B39633AABB660CC46918C2B3B0C24C0F2B7CE47FAF39AC8667A1FC71DAACA24D57CB1680999B7367F98027CE0DA481E142F027',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 985d96fb-a9d8-4c2f-a213-a1efb7a2e060','ab408d06f58ed97924e10baf760658af195aabc0c24766e7a7266d3eb06f50d4',X'58C5F233248723DECC3528181A53D5260E239D2AF21ABED1D183F3F69BE37D038649B2BEE97418AA2A8EE236254EE5BA394F940D12F97D6D80B35091260EBD4CE55169B955DB4D31F87408204792A10C47FAE24382A0058DB9154BEEF3F04BF70E61AAAE69F89C5CB570ED7DFCA181A544DFFC15BF81AD544C077853F9068FDE1C1052AF1FA8492357D9B932EBD4DAE287C5F5B17B9A5D447D502D680B8F1823CAEE1211DC78FF081BF14E251C07359F1D8E643D071A7DD0F12CD9589B083B95249D0607A7D3C35AC8449743633AD95341FC2C41B63BEB85DE57FE913C988DDE900D8D528C5B7B341313051BD3A90DC2A717F98C4A58FBF3769188295BC1D12D0BAA3BB88663523E5C42D8DA4E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 44441b40-e7b3-49d2-a420-51eb1c259874','27990ffb321523c013754d7d85d8121ecec97c53a5bfd2d696601a9d03dc78db',X'4D74CD1DEAA973445C5810F7DF66AB2F32934E407D5E7A21D45A88B88789E6C18B50ECAB002E62B375F77FBFC006A64FD3FC83BA9B99C00FD9F8A5DE3B87F870B08FE3FE40F249F5E4EBBBBC76211B7932CBA0C7FFAC9FE4B38B8B22610F9A3157B8059A63A13C56294D536D3F1C4179414305C7FBC5E1393CEC97C68DDEBE5B128806B264160C6B8A88DECE8BD1C99F854CD81BD23B4A6E89BCD154F61B7B416B1C1EE105C58CD8E5AAC41EB54EB8CE5FD5031E84AF84070A277EC440F60FA2C97426EE8518B5C8350B67253FC507B185ED3FC4F18A79DD8AC438FDAAAC8CCA92D27DD421BBB235D97DD483591262D0D7F3DAA15C25CF1EDB89EF1D758EAF1CCEBB25643F9B8B1493D652B392EDFA5633554CEC3BE0B8871337DC905D0E2F3F52C3C387736669BE8CC6FFE1527FD4864BAE624AC268A8507412EFF60A8990FB216FECAE75898006648C3AC1A04E345FF5B25CDB2C9FBC729E50FE8883C2E36497ED',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 18cb60ce-959c-4836-b2c7-9080130c0b7c','22cd89e1d379fbe205bf7399c54d262ccdfc7e7a6215f62065b799694d2d035f',X'7CDDA1009CA4937F6CE7E7653DB940C2756CA9CFC531D33EA452DABC5AF2268E17D0610A7C2DCC75FE216E7B988087A2B9A05CCC46829F7E148BE6F5E6AEA2104FE0089C744D933CAF8665726108A43F4C241E6A989ADF4780FADBF25217603F703D3AAF5510FAC3330DC18C1A96D528623AF2C9D42F3F69963C7D998DDF3B168AC2BFB998C13765CB30CAD821FFBFA4F32263323539C6AEA10C88C4309D479AD479BD21A39D7DEA2D2288CD2AD34408C515E2002423107550D0BD2AE61D9DDF377047124D58B939A15A94ACFE63E94B3265930B20D82F9D1AD4BA62073240C5B0A1C6FA1786BD277F948B3A7D2A33DFCF14F277F8917166C4D45E9D4811C4D38BA525F673E20A1C589F0F204AD78EE3A9CA5354EC82128603E8FA7817B67B2EB0FF9242B5DA89368BC34CDD94CE665202CEB9D29963B23339DB5A00733F2BD7996F5E92C7D897E312ECE8EFEF8F94AA9CE02281BC0576A287AE1BACC6323A3E3CDD9B1C2241256A722CAD0BE1699E5A436FBE0DFC5D30B863BE503A5356E75118E98C34800287C575130F848E433592349565730B9528D9E1ED1EF020E7844AD351F03D6C2BE3B93937E265567E737291737E8873EB1624A1D0AF2C53FD6FD40699E34728E1CC1AED79EBA3E1282D7507883D665490048A54125A5BFD49BD2B3C4200503EC06DF6575F976FAC89C6F8B455398292395E5E405913A4686580E08CF6D09D600AD635DDD51E7F140F7D903ECE2A0CAE88C43EB29631B169FCDCFBC834D81E5D935EDDDF13D1EAB7BDF10EC34F108C754E3DA13C799C4D24CAD918B749FB392C087A4C7B4046E09274AABDA4F91C7035691C43FCD899659EFFC52AB502F5DB5EDB49E5ECB02F8A24FC4DF77D25C9C61A3843A6772F2108891C9CE7E9ED30F30030F00D3FC6375FA96CAD5D7B30D9BF8D46D96298F860DD1E69AF92D254435E1F7E9E9535B9C5761C93C1E12CFEED50C37BE61925EFA8DF643150732B27BA6841B5A9C19CB18B0A0FB42E83D44298034063D9C852626B6FF6220A644D480F978AD2BE2F78D31C3A2E68043B7CE5C05CB6B5385C83A513A5C0EE6F6D5DFA77DFBA7DB9C4C2E38C2A03E66A1ACBC525120ED768CAA0BF8282DB711BE48234A2047A425D3B675689D5C2698A9028F2CB55C709BF750010',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 4b3a0a39-9695-44c9-8088-2c41d551ad1d','cce9ad0aa0a7746cbdb8e997c9e8ef8635411c426a2afbfd74234606ba3be8a3',X'DD96C2F0703EAEC303BCA58257ADF4C513F689F30BDFEA5AD9B91B1294FCB536FDCB137D15FF52ECCBBD0C19C41962DA726C20031D05163353C83C28928BE2F11BACCAB29CA49D06E1DDBBCFB4D6E1A918F7E656BBB7B22687F5C34A99CF82BC9BFCB6BF6E346FCE7B4B5C0631C8B5FB4CC244250459099053792860A7351912CC86A4DB81AA84F97FDFDB44B67AC93E6F794AB814ECE4D0A2DAAF98C64BFEE564914B1DF55086B3844C275E1D70E3B5B63E150CFC20298F6538FBAB63CFBE0C095FB558A72AF277678ACB52AB38C10D8D187EC47DC668EFAD5F74160001B6DA1DFE91F4AB187DF274949F15ECB257898701B0DA851115E8BE9DBCF214C031C23A15FA079D718209AC3A70C895396CDAD9F3E92AA3B46E21F3416601D4477444845CB0DAF0EAA81A7608D4B10B4AAAA80103EA68EBCADD1B1751C1D18B61068E63E9D2F312C6B8C32847B0A28DEE834428AA13F7AC125628F9EDE7D2D54B7208D1630FC74267B67A34BFE2F5F6A9527DD54B918FA2150AA1D9C845DC8D8F75A382D5B097D8382CD1CD1ACE3C0FE6DE3019844D8F04ED2CCF7489B9CF629FD2D084ECBABFFB0A71D042DCD1E5070A63605127C12C006AB0A53CBF44676DD9D6D9045687ED58B7BE8D5497797F1B9658376C374FC3AA641E6A99D396ED3448DF3991342B283C038E19784E5944E65D4A6768D2E3B45B49CE27CFA5FB3A66AF40655441FE8D50E49C9AFFE82745C7AFBC8D0AD5A3A02A0D5374EA3E885B553C3BC092D0C56854830037180BD45C46AD2C32A4732A8287FA56F3B98C7B64795E0F8EEF1C775D5C57E26DDE6DD1737E29D3A7A179C6ABD32A41E1FE8FD70F2320D26002B54094880E3773220DF2657A5FD8EEF37E8C42212A2D7624120DFCF18A75B5ED0EC4EB5AC1A3143CCA6DE1683F101F9EAAD65BBA6F84B488100A14CAF0B17BD250CAC07EB349D356E050C36B19BE376A7DD715B4331B28B7C95DF073A4B1D90DEA868BEC2888E77E91552D70CD20A0EE6B4C8A1FA5890B296EBA3685C678762D895ECFEBDDC5CDC1F7CE3009F8350D224A7AD956C082DC63B1F914E8054604E3E06ABE010369F2BE1EC603D59DDAFDB13AB487E447E6F6973716ED2D75E74D619179C17C338C9414779875B60706190489C40AFE2B9261EA05313CCE01974C7AE9EE188417',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c a8320120-7145-4653-bf8b-99e7f7d88668','f3ce9b2ede359b154abdcf752ef9e7862fc6281c262e29f53b4954e4170be8e1',X'6CBF91666215F0232DF597F2B21C32A21EBBAA9ABEE1F49D0702214AD3021899443A15A67BC0D56CAB438FC429B5D8E7CCDEE681E27EDE0A01A873CAA453FCE318C5C7819A65D1A054B50BC123786B4CCE1AA4BFB3852177FE3713A39E3DCC7FC3E28E1D126A7F97ED070C57B6780A02E4E2ADA4227F60418B5427A2E69ECE09A8724FE91C1C111CCFF00A18774732ABFFE32519AD453954E16140E2052160CDA593D662225B9AB9067AA1871F8A73E284BA562D74BEE922570BC7EAD3B40A40A38F4A9C7A35ECA58D11B8792A7129C95C72873B155C4559874A5DC99CE97CBAC7501C77E992C5B5EE0051BB1538CDAE9C3A4367A972AA454DE31268B7F49C5250EB323A493AB1F9B9F5026450F8BAB13CFD44BD83B1FAD4F8229D7306AEC344EFD1F1870846EF052604E1E066436D9EA8313663CDC430A43584D6D307E816758C9E883F0609A8E7D3CD05C0E32FE24DC6785D2363CABFBA6C18B65B32D4E4497B859376D7C12C57BE94D67261EB924D16A41B0931400E7A904C4575B61166CF1C8123B9B5E848366FAA091F78BBC5E7E453504539CA7BD3D83778484878C4AC86DA476934401C21ECA1117DF14B8DE7DDE153B2144CF1853D6DCC3CE466F64B2749DAD20DFB67EF9C86481A4E1E1DDC790FBE3135EDBD135B940A52949D1D6067BC0D37A49C73E65B43E115C279F20D1F7ECD1BFB5A10283E66BA578B80CDDA88CB9F20E5A685F79FC63A6898E104AB4EFE4A3EE14F71AEB3A727636C6D2FB359EDFEA331AB188AD85E25D39593D92C50731207F31EFD4F5903883087D6F1720DB57746D2C359BF337729266F99C577CBB2DE8BEC65460E0B7DB02E12CC0668E121A0E1C4B7B676978415BE05AA88B761B91B0675617AE3F35860D8AEBC4DD9505C69925126C53A95DCCBEE1C638098C839043FFDBA817D38068AD9E72E862A46D169BB1FA1B0DCC8F41C642CB60BC0E2C1543E9790787295BF566D04D4815BCA5C483C776A2831CDEC9FF52E7D032C662FB531B10FECB4CAE6C6E1BF1D4C00992C1C979B2DA5B73AFA91E1CBB3226E0C490B244DC9B4BF617F46A107E126768FC0C3105D8C6C707784854C1DDC42A7ED146984F4BCA50E82789389E69589B5A46557EFE7798CBD0770B6DC06D0B8710F910EE0A9ABD8B09179F15006BEE61AAE171BD0B29B3E7E6EB72513F7980656C7023ADE2060D73889447F7105FFF57D240C309BEC1C16BCFF95A64F5CE6E1EF07A90BA4EDDD3B21DA5BC18FF4DA22D51D13AB5B43251AF6B523FD890228B538FB1F06B2945D7A5EF36BB4DC82BE5DE9F5138B59C5DA20F0CE530A6DAB0469817F555713B2B43C1E9188CE1F23B6BDBA63318334BD3E55670CBF61D9BAB2C2A23558FEBA741B5D',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c a46b2ec6-ca46-49c5-8ceb-bd6f59579f22','b5ecc9fd2b1930e61ec43c7645b5b5ec8b1f13d4f8c1af838104061223798de4',X'62E535782699F6B86654DF4E5EA2738FF93B2D28A37FF8A50A834667EC1203C67FAE5F82C0BEBC5208D3365C52F9693E970A5F771B906F2EBFC9062E3174382A61121109BDECCDB9A983F8D64DBC27C48178B186B043D10AB6E19C3BBE54F3EB63167D496DC086155B7825B449E03EEF45C469FEB0F778DD518DE43817DE196A1DF97D153CC9F754D7D322C4EE7882C466CEB662DB4097B650EE76CCFA372194DCB3B3E73FB45245748A449D195C17E7FAD1684C1F588AEE8A449095DEAEA5D8C755535BB17965592CDA88A3E95F8F67A4199D3ACCD1E515B03FEC60B393A5852B6799D5765D278CC4FF05C0499AB0A097502414ABD23DFA2EFAE9FA140F0A6B7BECDC112E8EE5739A2CB91C4731454B7B98D5EE79D12D20B66EB0B17256D661B6D8D7088446A9ED0DE155AA0950C7E218EB1731E130BA691772ED4A5104561ACBA2FFCC2B54EC7ECAD890CC7F1B92E8542A783AC9B3E1FBDA2CFC229A364CFAE849E9CC228720122FF642B70DFD880F05F05C124903F887404BD36812CDA5EEC4B0E0',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 73b6a2e1-7ce8-46f2-a2bf-59f453249f85','c57098bdc034b47980c381fa0a9ce4c4f7ea3852ae6248e532ae2c5862975c71',X'7036BAF232A16DF5FB564528B06239B0B3B43E8BB3BDC906562379D95E3FBE51F9ED9DC0FA48B9329B3D9468208C9D97BACF0643FA88C0E8493062CAF96EAB936479A9565A69E7DA82CC0E5DCDD5C1C86F0FC3DE9DFD477EC03FB7A01D5BF21B93BC432B30E98C3CF4467C28F248057A9840D1874D4680C58CEE05342B70F34A897B713ECA2C172CCEBFD3AFEE958A3E4F6D3203F8873D94C133C206EEAE3B575F4EB136D65C6D06597CEF26D6A500D38B39EEA38F05B68EBDFC3ADA50E9936CE67ACD178FE4C52243F8120CC1085A3E40ECD342B066E9726EA867684A69CA8E6561B3B12B89EA94F947755AD5E61A1DEB66C9C1BE8D50BD51F32162794A274C6530FBA4FE09D22D86CD750867545BC36852929D3EBEA7F22A5A6AEA27AC16DE275D1751BC17D71D79CC32A8DE7F00ED24CC8FA3042A006144BDDDC1BC96B4005CB7FA1E1BC38553437CA9E6FFF1D51017C07777DEC00B818C9E472D480FF6638194381B5FAE012FD39C639DF973C7D127C2C35C8B91261B83074F680E8F7FCE06392808A32AD2',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 6795c657-ddcb-43b3-92b6-c53cfc549b98','c5ff8cf60e17713d6de8b1ab594a35bf4dfb02af9ae4652234a82e6c94da617e',X'2A5AE0FF4CE2066686A85563EEB1E0F7262222F8D6615BD596D72BF5EFF8A63DDFF6CE8A27496E84DD88478BD6688BD155595A2966A8CE681CDB2A513747E524462C0595FCBC80AC182B209600B764E8D507F5034FE62EEF3D1B895E0E53FAFCF0BB7D1517936B7D6144F5548B5DD78279595CCAB0A1912B11309D21A38BC23C982E006C29651EB039834922D00D294C55619AB6F0AAA9DE127B6C077741201FF668C52505F024AA6CD9B51BE32579D5A81D43122E4F053F6BAFD8B6BCED77EDC0BF3A17A217C178529EB3CAAA82150C3D2ECFCA02753AE4343FC7C84505A82A8B1AE6D2462FF6330FFA3DFA3FE3B97ABEB5D19392D8',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c a7168d33-6d81-4179-b6df-22a9b5386ac9','5dfa4162a735096f4673aba4b1f1103b95b71b2342f074d17f426eba5c11eba6',X'B64BF3B449E693597CAC9F69492204BDD784644CBC6EEE8753F0C7E1E489B89319411BADFB7A022AF14182E702481EA0165CA47AEB2B05B0111977A70BA0E33B8DE2828EA897E45AA72E930B71273172487CE3B9C7AF8DCAD58CEC1D0ABA1C1A02D35A7B511975C23ED981AF91FCC040086B27DE40BBACDA6CC9CC842E2F7E784892D2CCC130BB0D509C6FAE3A36EDB83DE72E9D18DFE0587665EF24F62106FDA78A58954C084AEA3C4B880F14A26491E12F8D831B5C48374139F1A3218FD303DAAD3D6BFDF61D00222FD2EB06FF54DD168459617FAAE773CE121745A6C94ECF6FA1ADC791A0864D4C44145DBFEF1CD59BB4CB6F45DBE8A9491E18463D5A10A6504A7CEB9988CB88F03EDF793C6C13C3EBD93F5EE5DD381DA0502494DBABE9BA0F0E4E6A8ABBE1CA7DD3273B064516CFB0F78AB2273B573C1F1E067474565D1B2D348044137C5126BDDEB83086617B693C7BECEEF5734166FD90AF256FF80945F503C166CFF118CC7AD6D9B055DD50928B87AE11B0425EFE4E7F59425455899694EB5607A8082A34F34DA67FFF8CC152708D57DEAA380C92020D4613F3090871BB58ABC923993E0A3F94B2C41F12FF8256F9F2FC44672B99F4A835CF5B354345A5D26E2FA8BC5280CF4DEDCD43206619E48F14B91679EC5EE9681D116BE6727F25DBC35DF26EF3F940A0C42F47AFFBF543FB97D8FB1137A9EBAEB2147AD433BEF76BB3C994F18ACF03653A5F9C300D512C089F78E1017CD24E3F58704C1A882E8D31C344990EBC30B6CC41F8DB4700A78D648EAB812E77B95DFB7358294516944EC9977A7EF24AD759ACEDABB2223088A4E0ECEEC5C6D9846A2FFE77C9001150657C1A679881018132C6E29A311BDBB17B74CAB50E9D2E15DE02B24156B3D197FC62C89E10E8A14652CD22DA5C2F4AECEFBDEB0A97857890822E245C22D79F5C7436C2D1EE69EFCC52EA6CC03D8F1D1D5FD2750A85B90EFF55D00D0E1601C100D2CC86A586573017F4526330D95790C4D0C4D6EC0D5AD34698E36D077FD17A7DB2F4E26BA81A733C869B0E190AAD72B69FE3A6B3FB46F1702944C06FEFC7E12A0CB872DF8BD8C851E58CF5AE2936E67A369A62A65C671EC8CF329E548D77436FF1498894F8CFC3BB96521261CD9BA6DC21F4510AD1394F91A8A3522B8BE6D1C0B36450A4A9F4A38F99303D6A5C98F3533B6905E0D855A9916E9349589134D65AD190C9E4F7E0F09FD67C5D2122839D35D45EE42D876A8EA49A03792C88F37C76E3CC23C292E197C507346ACDFFD108B4BC402D0A1B6B6EF4FA5CFBF7503AB91CB2A226FD760D37F7ACA6C97425930E6810B4C2F65AA2513EC0B7C6D52B4C101895A1F53400AF9A1E27DFBF9D9F7C0E6B7A394559E575D6B0B29058E4A0BF258D848AAF511421539DEBD56044E7319345533DE132787ED0BF6C2F72C86F40705B189DCAE9E37C58A5BCE4AEDAFA2C3C69B331D0B246DBF24D2C1C2AF59083311CA400DC420E5F1D92914E71442DE29D3B03458944333F83C4A5EB49EF674FB55F9DAB0D9685B9AD0176A1C34419CCBF75F754F17AD50C7C836F13563EDEA8AE1390A77457049C272D0E757E4B8FCC1A2198364127DDFA4B951233FAC1311554968A1F1FDEB70FB1351EC571E93514A6D4EE499B679D961A0568D2DF6BFEBE6E2028162EF2351B50860BA7F2C60EB3F02FC62F123348091FFC55B0425D3B0C17B971E2B563B4BCB97DBD1786498450DA12FBCA5C2E51CC692C745C7C81E92E1916E8288C41DF8103010528D01647FCEAC7102E6C02590F7F30A2F3DE00BE615E375C186832E376C5D8EFB6A6425EE85D16DEDC07FBE20213E27040BC398932DAAEA939FA0AC92A328FA15FCBEC1BFB852F2111DD9EF5A82A0F5517897755E9701A3632B12E90F4C79574818CE713438513C946D384C60C101E62F5378BCEA169A0324990E3EF5C5372023A1E7F81D985A10B3DC989419F2B98D62A8BA03D06047FF4D7D012174BAEE7C659BE16A88ED40A6CB3458F4715EBBDBCD511AD2832585A77D6FEBD7DA6DB529500A1923113EC523BF24D047698AC74639CE56F10F554639D6D7DAE86FBF99F8B8811C543F3E07CB25AC7CE931150A4B6820F648893CF18145A6C59E1C878F08708545A20FDC921C27336A36AAE69D1FCCB582903589FB8C88E8A6BAB08724D3F22C8F516C709D747D08B747D443DD5EEA26A68414111DB0FE2ED904516B459E89F260337B30FDEBCE35F081FBE4F83C56B196A310837A11A09A864872069BD4542AAE0B0',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1d38be9f-b981-454c-983c-b7aa72ad1e7d','fe2bd289dffe40c386726381cee3cf43858b8d63ece2134069eac3183cec70ea',X'8D056BD0991C08DDE1E46C893CE9AFDE12C81C2CDB6ED9453382220F5DCE6678D29F1C4AD37F923C984DC1A9E8A8D079E59EEE2B0A06A867E1A004C2E7C9D118E6318CEEFD6EC3EFAA471F556F129A589069BC1CBB7AE344283A46838B30AF741330DE3BB26DF0A603E26D23A4D441E6E501B02D449A2ED73560590D61693EE77A5737F5989FB5654DD0CF3061FB5C32BD044F15974A019D1831C873E3029ABE4805E04F2B14B26399EDDFC7480398B21D1634E8C18D3837F71C3DC32CE48A1D55BB98000AD47DBBE2FCAB18C0EFD98D9E2185027310818ADB7950888A20094F320E70B7BA2FCF27802D68EDC00FF547DC2225118EFD4571ACE8D1D8AE30FFD425D4FE53524129FF17538B6A7997A1BF27CB15FEBBF0643969D7DAB6B26A5C0D18EF6B660D7152BDF80C29CE96180EB8E8ABBFAA166D953C1589F463996331B858622A369E420F',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 55dccdb2-c81d-4936-a627-7388dc550282','d035f78447339f9c3995a1ccfbcb6c6fb73f7f64ff4acbb5cb12dbe93bb3ea88',X'8680EE70DF353D7E036E86EA683FDB07410DB3BC3B909A8E5AA1004D282C17FB3738755B0C1C8A87D2A2947421DA8D56B2FDCA750E938A5C2E0EB76CDF2FE192DF1BAB9503FE26A6F4FFA20A02CAF99D3F816C2AD80FCEADD9140D2065982D8BBA801CFC0F1829A8E59EDA81F4B85A203548F7F46230AB24D0651736B3E21356FCFB7C3EB1BE292177FF0F71DAE23308F23E1A7D53E8126C87B06E4F3CA213EB2E350CDCF72AF62CB0E5EB9A96E847C11E6640C5FDE183B28DA039EF6389AF381346BD47154E',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 780e5e86-b216-438a-a376-a9afa56901f6','3efe48843292c74250e8485bcb9dd9a2e0251b6d69220aaeddb03a8d08180b7a',X'FE8E34A2D58DE3FE98F1E73E7C042B0449BF643FFBB0D949E9D5C6643262E08C933A44FC93001F456C637E8619C1241164A4D4EC38C5ABA657B882AA6BB7EA951BA0119945E0F6E2093EC7B7FF40859EAFEF7A75C700C3BA4B636F6429F18BF82C24539305CD14A3DB04E6C1369B28EE14D8498211CFC467DA57FC4971A9465D007C03F6AFCA4CAD68A0B68FAE456BEC62764AFD6201A24007487ED0F6CBB9DA99AB04C6C354BDB0BA2F6D8AFDF0E0954456E15CD45B36A06CB7D5682ECE14FCE8EE233FD23BD365CC8663C0ED7834C5719CE4A9C8653CCD36EACABEADEEF17041E05A16A329',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b850435c-a983-456b-8f1e-f19043b7b444','a39f67b137e22e9082806cc894c7b08bd345730fe850bdbe33830429f93dfde8',X'306455AAC07653E53FE7E1CA7AB4C3D490493E9D6F5B6D6FEE4B803ADBCF38CF363058C6356C9862EAEFB8BF0A3D3112A1B2CC75DD46CD944F61262E0A4D98C412AF3F125EADCA1DE23066A891BABB05F82049809F9652928D0002CDBD7407A625825EAD06F7023ECE9AFE7D6E2511E61CC9F46CAACDFC785A063377E14200780865F3BC4A5FF3BDB32464EA4200163C0B9FCB3F05F8DCBFCB77863182FA806E4DF973B454591695F331C7D64A317EFEC2BA2D83ADECB0366B68E564A68E47044A71B938650754366AFC9B3CF0D39158CC02',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d4148a59-3866-4347-9e52-59b3021ad329','411b715cfb021dd58d621afe61a66c3cbe022c3211076cf5f3475357e0ea4b06',X'C58E2EE2642E9BF020C93F8C90759C19D78D7FEDD34BDFA70712C4C29E55014B308FF5AAEB4CCDD5F5532A501051CA7294D74B08FE77145F7AC78A91CFBBBED8A7065836D85AC630DE5C7DCDA7BDFF693D53207B001108FC109335AA750A185CF61C35D929C5C430B24AEC22AAB4AAA9C04BDD516C4BE3F12BA6E05FA5095DDECCA68EB6047881B41465E6ACA4D8BC4876502B4DA25D915FC609C142DA1CA3849B554E17CCAE9C2814CFDCA922702B206003A316E40177A62CE230677392DD4041C13DFB51ECA58FBFDE5079C0F358BB60E4572CECE02A0D9AF71A74002891F8EE0D9D6F2F9C88DD47197E4080C6E414A5E8DD439393EF877C3C62CC91AE12925A19E2AD19B3C87E2CA0C8CE58623C0EEEF64511B6B158AAF6A5640E1881BF655582C57DBB737B4BFC0252463EBF95226181075FF0F3522426B1A8F144965E1D1A8CC92194514B3680EE99B4110980CD5B2F08FA0FB2284B0A7DD6D87AB64EA0E77BA692C89C34484901E0158D6E780E0577098436DDD3666FB670A1177FFDB1A97692BC86130C027A00AFD41200103F6F7BCC8988EBF309041359722A01E7E22026B951DCAF008C58E10B3FE0AFD74F21E83F20C61E631011DA3D711266E50FD277D8B90415F4260FB916E87657DB2C006BF940BDFDD63BA1266D8F8FB1D4F9654789ABFE1DBFF5D30105461C431FD99FB5870EC58EA3DD665E01CFA26E85464E7B134ED22E48CF6E053A1B9EBF469D41670460799AA9757A',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 99c594b1-d943-47fa-99a2-4eedaf83d29b','3be9ca704fd07d88304c02ac9af4906f660e0ebc6ec155685a45efde48fd1309',X'47B1D309189FA1B9DB5806E916572F47A97A42EEC255828C4377E9699389CCECB603D59AD8EA06A6A190434CC18830D03AB8A828C998C25DC5BA7E9BF0CE01EF91E189AD699AE0A1DDD00E3AFFCA6755C666BA0360386B3C31DB5C350A0C31FFA10D018E92AD30EAD3A6DA98715C330464389061B25705A71EF1EE9DE90999C2F0B19BBAAF64184563E93ABD38DBF6210DAE06270055C538249596709A68DA25852D357405145C5320E0030C4CC3241DB5D7DF0BF1C94195F783D773934EBB43D6BC8012DD67121CBEDCFFC81C6AF8FB43170A2AF827CA80DE',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj be793e94-ad80-47a1-8cdd-61763ac1dc27','3a69a31563c11dab6f6a94155f4917c9e618023fde56435b30cfad10f1f5fcc2',X'BD0275EBA94622533BC7574F1364671D72386ACAF54506312034F4DD04DD96B03A4E13D1AC4DC6253DBCB8D505C4F385649748993067B437FC168BA8C2FA18DE6C10E2EC9237899D6A4108D3CD27A1346B1B36AF5C78CE9F7F58E152CCA9DE10C337B39D2414E6F4A62BA22BE2FF3542622096FFEA963C6198187C45C49BA07C8D8443F985B30DAA72CC47871DCD64C3495D3BC9DCC4F9942892BEAC6DE4B611A486B48E00E1E69AB84FCE50C39551129C1D7666B311D5A4D1B5F1658D8B2BE0DBA15C53182BB59B010E9B5B29BB4EAE124A81FF72F0C036053837AC4CBECBD7D0B29EA94BD14F54BA833729472B791B6338E87511AF1F114A1D8009AF097FD5FADDF7FD3D6A4B017862C77270A2B9F5AF1A8F25A46DC4E57191C6F6CAC9974ED1B5337D9D8118302F4979B04B8C1880F3FC21F2676A1E9F467DA7ADFFD088F4706CAE6194A09F383A4F0EE9FC04D74852700C7A8E8152FD675F25C5C665DEA5DF19412164917F',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 69470944-d3b8-442c-9386-4ad9362e49c8','e9a0fd71c631b9cb8ce84c03ca8f8a0cf711069fb9f654a67a5be1ddeb93f45c',X'E37F4543F41EB9A0C98907D4418098F0EF9B14BD6636911DB91ED7258AB16692B3E6748119B74F86BD3225B77B07885B684B8DD596DD435DDFB86A796688D5D38AC60CB7E099BDEA84201B32CC398B8C6A83604294B8D887FD57AA3CB4B238072026D58F2B00EDFC79619F8B21204219E172C40E75259A3A743DA39101C7AB2684C5859FE0EA04765C0BAF35C679D90B948A6B074F6C73CAB058EA2DF40204C5187B0F4A44B861126F5AD41BBA9DFB4134172CACBEF8B7D10141E3B71E39DC4294D0CB7BE5E992E63F9C0FAC09D60750E37637FF66481F6416E4CA3B18BBCC0F24BBEA4B0E3826E8F3A8B903DDA3595D320EE61A3B712D4700E1C0BB11C8691A494575CC8ABBF5C24854F20FDA773D1B54046E2E20764D4AB4C56530D0B2966D9139A874A1547F6EC893309C16D3C47CFB83E977A62F24A8190DAB35936B71F850990707C4AEEFC5371325DB91C1FDF41A0DAF9BF19540571B33009AF0160CDDD759C1659E211A821525A7D323D387A424C2B2F5E01B2FAF673FF0AAB5A489979B7523AA7D078D74C1021785AAE5209E6153F0D15BB60983F11DC2B5B1D0210099A2BD912A4FAD7BB36258673BD220A3939F54B7AA10A57917D37AF323E0E402410C0B10010442B135B0CBDB8D92DFB2A1BDA2DB45C85880E76A71DFECF060BDCC65700E09EC478A59C3E5DAB5328AE668825238413769873EAF12CC2C1ED91945FDCE057A25E6BEC56CB815EC410B80A5EADE5158D172E1758CA9110B70B60FD7645B8CB56910A15E2A9DB775744E5BDBABD226F33C9FBAC43FED4D88BF9936F838A760E4A6D85329BCC73B78633205F94034FCE010AE8A20A16B2286417DCB38FB90C387D063ACFF0E67AF1372A05C70B1615C37EEEC4A7B925A6CE4BB9914AE7F2CC1F67FFEB45478F99E6A2173D3CBDC767489FB9BC6A047735C87F2A7BAEA2A69776D069CA1DD9217C9A06B35DDF2B6B86CC7557E74D57FC2339AF49BE821F03744E80476A06C1AC09F732D817EBC9918BF227D9F5A9D2802484A9098982717B4B253127578081DA68C53AA307C7D44AE99CDE5973319320D15B968B789073532DA50D13D67C1A7157BE37E3A6D51488A8556B4BB5C3FCD714E68FA965DF485657A354DFC3F2D71E4C0C89B4BD08C9F1092C0F4D21675586B5A267D4DFAEC207F7DDFC5374DA18935E36A56CDC7E1C5B6AADEE7C91B2C04335E064EF193A579C2BFC08D444BF81C561F7D58B03DBE9F68689B555A25C1E63DE2A1FFFF9B1D504474EB4CA1080BEA06F4D62B76',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj bf547291-240d-40d8-b8f1-e3bdea1d893e','64e8fce3650ad3c5e94e1d64aa839ce467dd04273d8d75ee8481022dad306a0a',X'54B54E5C38D354F136EB9DADD813ECE4E3F1DA6F22F51D0340431598D27522BD131D6EB10FA3B7998DF18AABA675B4C999D8E70EEA03851AE1D7DD9F8B9EB6E6FFF75867C9F64748DA23D5402CBE83ED18A4DB1B5AB7D07A1D8E90FA2E1F5B97FC520CC8674A5CF873DF836633F9A04F0A4C8DF6729C7A0BE29B654E65E4B90F9F332A79DAC690FCFF50BFC02867D1747863106C4AF15F80E6417694DDBE601EE8ED55844C21283A2ED63DF76754C1B26E2052EF7BFD861F2452B21B9D8DC9D0FF876E7CFA40F48C7A3328BC4D8136BFCE3B68442C457CE08224E86C8DB813F6739ED9DDC4D027244B05CB7F11B2AB9C58394FD63147E0F7FFF3F49CDC11648EACAC3427E8DC806C0A6443BCB8252D6305AFA66E8846728A78886179CFC666FCA20972465583B5B41AE8BC5BFF04B308DCBFA642B82B5232E66A82791A0A48B458C5D9FEF6AAF3E8BC1F0ACAAA11E0ED5662CA67F61D44F9B8F10C8B8F26ED5EB9848A1A5F233F255995E6B085F7785C1B1EE4333A7F2B78851C1481BF9850CE1F68F7CE83A7F323402B39C09C31298079793CDA119BB84035721D9EE3AF40AA150C63C01D8F874C57ED7C2B80CB2055E8925837F580DE94B78C6A7D6823F3FB59F5BF79D1EDA0BC90B578DC5CDE9D1AC847A36BC7EBF733957EF952EEA56B5DDD26656DFB21FB392EC47A761D659DE41B78A78874EC767FF36CCCCDAA4CDA3E4763EC9103C06ABC1DFF8F2169A3F978BAFC8277837314565C73F4BACAA72E4BFFA2B5DD5DFD70DB372E53BC77F2D64031D29BFEC2D16FE899153A02D5A38EC6FEA74E9AD8D3DF3B885F8CE355ED3804FAF003F5087FA9855E168BD38F494F6D431E574CBE79F94412A0FAB47FC39228035B002988EF34A1BCCBCDD6727D776C93AC10A4DE1743CD8F9FA8B44F06C10F37FB436B4FAFBD7C68E98CFBB15D2B830AE8193858EE5A3A9F2C9182B3A407325B20914F4870159FEFBEF12335EA370B43FA3F1F0189A9E2C314B4D610791A21A1374EC3BA81060D88EC543E9CBE319D121B53D89396384205CB4C55ECD7CF52D5A48CE19D3834609282ACA2F84103DACA8248C57712F70634A13E318ABE2A35F966D90615D9CB9E40B91EB4C1D90C856BDEAA23887A6BFD1A66DB8361806606F8AE77103AE92C1BA795D65AE5DFD3523E5032E0F8F5A5C4CDDFBAFCF5105C7CEDF0E19082702BEDADD26EFC84EA6D1155288C63F4CF74DFB5D107D3994452383D48C6759D856972C44286B5DBBD',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 7720eab0-1e7f-4a26-bbb1-18b0d4b8ff38','b83d500bde43906c6b3b1e34417b74d18216e33777cfb39206b243a57765b0e1',X'1B6585F8F8CA9946BD6355989D598423CC04E4ABC1182861521B0E68662BDB8A609F9A1C2304211444548E9B68C30A8DC061BC7D66B8FB725294C99E2D63278BB33AB0387A2D0557C2F99A8773C2F20489242C9673962DF299348738DE2457243415B948B5C405D8E0D0C6A8DE7D1FDD69D9A4FC81F22631A3B1E74B8774A60402D48CDF0D46938977CB017BCC8A692482C6DAFA9CE2EB7761ACFED050BD056EC3384C0200D38F466930E681F775D00F7E22E41DC37A3BA21348F2B71D7E25BA440BC1AC3548532C7FF54057279AA48A8C4F084BBDD25C40ABB27B6C8F601D186B77A2A61D5E18A7F65D783833E2231D0B845452B5055D79F44DC91A83C5FBEE5A6BBF3550BC9FF294113B8BC33A7E0127478E5E29239D2CEBFAE97D4D2C3B158742F67AD3AD56AF3E81E24E82CAE210F48A93CBBDEA2F48B342C34022B8B02428DA027C0352951A5471376C525CAB2A1A8BB9041D32E78E98A3B3265029E19DAD30F66007800F81723AB6269865F9D9C291F0EAA33259434D4400CEC4AB43E9893ABFC1C2C33B8AED807B05FD0BA4A82A0927F4A017F10E1F841E3F443A90E6069FD9D6F34D7076BA52B4192CAA066400141AC81528045276CF633710BAFD43F074B1BF84E341DD6996762FCF4841AD97E2DB1C672164A870CF2C315EEB0DBDE70E2A574CB645726D152042851189BD0448B3E66F5F65A348EFF28D0F351F0251F1CB980EEDCBB636E201135137E50DA1A1E5939A619007E8887A4B46DA11FB6091927D287FCE3A66C4A011F4D89DA308D817F47D77FEA209FA9309FE5961275F1C0262266064A320ECB2ACC9C20CA3450AB6B324DDA49C74B069C58C1F09F54C8AD122E375E4D6856CE4D6EBEA31E32D3B7A4D103BB04218BDC486C5D0AD16B6EA8193FB9274F5DAD04FC857603D8E4EC9D1F82F9FD9EA0535464992E203F9B0FC0BF4022123FDBF0BF8D8AEEB18D4581158099D0621BFB78725AF177B0F007A22980421B3BE09265A6420A599F6C7A53D64947CA097419A29CDB231E1C60EE7B70D1124A0E875B51953268FBEE223D6A9D05D9A9506BD6C8520949BD65E6E030E6B1AB97576FE3B75D8D118D76FBC54C0048D2E1CBEBA6E1FE6E88A0606223DEACD39CD2DAA1A7885A40B79ED6AE888EA69511A176CA1D8AF8A37F9D19A49D0C37A988306BAB8CFB16292D6BD0636727DFABDEFB16D7CF1480E8AF58D3D82589144FBFA275FA812E86C279D4F4CC01C8DF96B75E1F0D482A792A0451C97E3CD3DD3B51F1DA3B28034BE9BED61EC8340B6BCCABD3086292A5403679FF50D3FD9318F29899433912352083336B8E221CFB69FF85D8EC3D2C09E8A82184B52251E4CCAB7FFFB2973F249B3EEE15C883A62EA518A07AF253810F44CBD4327E943096CD6491D7FD4697BD14660E3213B9574F56F9C374C56D53BDDE31891D70BD418C847A47D5C3393A59175',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 98bf79fe-f2a2-494c-8459-e891e62e4796','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'3703B46A1D14568E83C4F5E1AFA90E227908668E0118E1EA00DD89732D296C30702BDE425A94EAFF42FBFF514F8AA27F007F69C2FEBA2EDEC4290230DE71F7257C41CF1D476792D08D1C98D9214895DC5F86F05D199793E0A6892086C1D93340AB33AC212ED8F1C290B16177E581F3F043E7A4CE71205FDA6327D11DE5654FE6D9DADED3DEB8DE62540A7304B276900608462D14B208D55A2FD0241547010D35A33B38F8CB49BA85FC3DB82F491E780454F1240B4FBC9E635B98919E11BB98B0E14B95B7F9ED327A4F91DD1531E893A3B99037432DAC2D',1807351400000);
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
INSERT INTO "runs" VALUES('run-hrs9xs78ks3v','ses-4vwq3ezhyfhh',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-hrs9xs78ks3v","session_id":"ses-4vwq3ezhyfhh","session_name":"session-4vwq3e","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":500,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,0,1,1,0,1,1807351400000,1807351400000,1807351399945,1807351400000,NULL,55,55,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES('run-e2qmy9ys2r9b','ses-78szpx8n55yc',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-e2qmy9ys2r9b","session_id":"ses-78szpx8n55yc","session_name":"job-78szpx","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,1,0,1,0,0,1807351400000,1807351400000,1807351399974,NULL,'127.0.0.1:31616',26,0,0,0,NULL,1807351400000,NULL,NULL,NULL);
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
INSERT INTO "schedules" VALUES('0 0 * * *','UTC','skip','latest',1807401600000,0,1,'sch-z6s0acb9vf3y','nightly','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["report"]',X'8F2DC5E1818ADC7A6F1D9CA705FBAF15CEA274CBA290F8750803DCDCE86D08755287CB9EB43594D364C66DF7E4C1115E71959E29F14F68DB75C99BA69EEF8DD047A6759C3EE77DF8101D61ED68AF2BDC4FC941265C32160443D2954B0D5DA6967D25D610059956E3E4',1807351320000);
CREATE TABLE second_factors (
	user_id TEXT NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	last_step BIGINT NOT NULL, 
	recovery_digests JSON NOT NULL, 
	CONSTRAINT pk_second_factors PRIMARY KEY (user_id), 
	CONSTRAINT fk_second_factors_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "second_factors" VALUES('usr-fe6dsgxfpyyn',X'D32DB781F615FD70EF0D1394A1B6E3FD2C0F3D40ADE92D505B3C2B4440EC2B3F12FAFB44044714CD236CE978E9FA5DE106247284A302F4AF774D9DE2',1,60245042,'["9f79b1e34c6adff8d8376891aa9f4f7ff6a021a79958983de3f60b827431eb6c", "30b6d64cc4a4febfdf92cf1e7840eb01136317eede73e27d480147939ef7b206", "3d99a1238f007805ccba13c295c6b4e5360b0651d7338833178dbccceaceb8c3", "a535c3c633078d4a5d615e16150985bda4d20bfcbf55928166620895d36febc5", "7fce2d1845e13c5a661e6ed0e6ad286c51d30c5377b365bbcec43de90988e2ea", "326f9e74862237831e5b523d2daacd031eb0949bba32baa4eae606ca30f8ce29", "1bbfdfff00109eb471a00af01211f7fc7258934b204a2f252ab06622b263ac1d", "40d922f671d0613d754440b76ad7363107688269809d2d91ef2dd8b2b88c73d9", "00b9135fcaaeb016c9f70778b0ec202aab2540f87400a59ced55b90f393112d0", "b19453dcca6aa6333478903371753c4964e0c0ee1c34978eb2e8037afa15a0fe"]');
CREATE TABLE secrets (
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sealed BLOB NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (user_id, name), 
	CONSTRAINT fk_secrets_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "secrets" VALUES('usr-v0kxck6d7q4c','HUB_TOKEN',X'212A76853F122C172C1B7292AE741E3968ED15344D2BED3C41E598AA8CFB8A',1807351320000);
INSERT INTO "secrets" VALUES('usr-dwrnxb2cn1gj','TOKEN',X'4702682C4C4012F24FEF2B4D64FC262A939682E9700A5C96E1C1541E473D69268FB74B0716',1807351400000);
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
INSERT INTO "sessions" VALUES('ses-qfa11veh6t0g',114,'notebook','notebook','interactive','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":["HUB_TOKEN"],"ray":false,"circle":null}',NULL,X'76C088FB8F3FA18A86C4246B206D957433716D96961AD0133D2E69A1216F4E95D9CBDAAE24DF',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,4,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-wf4nvqbfhdyy','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-d0et7aq6y04x',122,'first','first','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":1,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":null}',NULL,0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,1,1,'run-aa9jsnyvzc26','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-xr3kt65paz29',127,'second','second','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["evaluate"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":["ses-d0et7aq6y04x"],"array_index":null}',NULL,0,NULL,'running','queued',NULL,NULL,NULL,'{}',NULL,1,1807351320000,'[]',NULL,'Waiting for first to complete.',NULL,NULL,0,NULL,NULL,0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-sgphcbj8hr9v',131,'nightly-20270410-1002',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'sch-z6s0acb9vf3y','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["report"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'8BC3BCA58C4D99FFE9F8AE93A4E516170EB8D9C52409428FA2E94396A99687E8C4C68BB440043A55FABBE9468C6AA074655A82BF1A75B1C78C63C761BAD791A7B4DAC7E99A13B635384E1582E01D38CE5F',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-ft4w76pkbx7w','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rtb526fspzxc',133,'model-1',NULL,'replica','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'end-qtbdd4cf2rbf','{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":"clu-zpt2fcfwkgns","region":null,"node_pool_id":null}','{"command":["engine"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'59F27858318D63D01B38D86EAB0EEB1D0A4FA1EAD774528AEAC68BC954EF6ECB3CF3EB1B225AB6E68B71718320C7EDE9749A92F9377628243558E7233B9E677D8C6CA41C9625E2FBE532408E13C1F560CE29B7',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-7nymzspqmetr','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rmdm4pm7xxqb',135,'array-1nbq6b.0',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'arr-1nbq6btr1t4z','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["sweep"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":0}',X'E7095BF28F0830FDC5CA6A64FC7971FCE4B1C1BD388D35F18BEF62AE7036799A8C18AAA193EEDFBC687DC4E41B2B9283903C70AF6A9490CA6FEF2B8B06C7841136C818E99D1C278EC86D618CED53FC4BD9EFC4C0',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-bk6papp0vxkq','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-4vwq3ezhyfhh',190,'session-4vwq3e',NULL,'interactive','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"image":null,"workdir":null,"secrets":["TOKEN"],"ray":false,"circle":null}',NULL,NULL,0,NULL,'paused','paused','requested','Paused by grace@acme.test.','usr-dwrnxb2cn1gj','{}',NULL,4,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-hrs9xs78ks3v','clu-m6d590j19c87',55,0,0,1807351400000,NULL);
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
INSERT INTO "sign_in_links" VALUES('usr-v0kxck6d7q4c','from_platform','8d4db3c1db74cf124ccd7b001fa3106647878c16aa91e56335e38b8f12edc2ec',1805274000000);
INSERT INTO "sign_in_links" VALUES('usr-fe6dsgxfpyyn','from_platform','c1b80910d26fe3cc0d0542fc63d89021f65a7735e935318997164ccbb90b56ff',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-mm4httxn43fy','from_platform','be9bc8bd703a5fa25046bcef129542632c4c1898aefca8a95875fe372c1dee17',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','from_platform','d87036592301fbe7a970caa90adc6218c9f5728955fb04f00c0388e40a1ddd09',1807956200000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','mailed','4da7219650028bbcefe9e71b3843a34c299da8508e605dd7ca0d157e1219e125',1807956200000);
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
INSERT INTO "usage_postings" VALUES(1,1807315200000,'org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-dwrnxb2cn1gj','','off-vzqjpxk43kc0','default',0,0,0,55,3);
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
INSERT INTO "users" VALUES('usr-dwrnxb2cn1gj','grace@acme.test','grace','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,'$argon2id$v=19$m=65536,t=3,p=4$jE70dXsUpFJ1gMLwu8jotg$4gpBzahwLyO7qFDbQMCrTh94zIMslUVzvHyjRkj/ht0',1807351400000);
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
INSERT INTO "webhooks" VALUES('usr-v0kxck6d7q4c','https://hook.invalid',X'02F4AEDCA6CB982DF818479B883E1F5F384A82063CA289BFDECBBA5C3EBC1C61A27F95130AF549A0152026BD6CBFDDC9ED',X'CB82D375C64F1A73B8103D6D9ECB78A722D59423002B12CDBEDBA4AC0F0A7768A5863DFB5820A571A05E20078A435317D947B50383AF17388D41FE80','standard','[]',1,1807351320000,'whk-g795ff0rdzrq','chat');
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
