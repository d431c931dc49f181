--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    profile_id bigint NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    public_id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    start_fen text,
    moves text NOT NULL,
    half_moves integer NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    color character varying(5),
    level character varying(16),
    result character varying(5),
    reason character varying(32),
    played_on date,
    pdn text,
    fingerprint character varying(64),
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone
);


--
-- Name: games_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_id_seq OWNED BY public.games.id;


--
-- Name: library_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_entries (
    game_id bigint NOT NULL,
    profile_id bigint NOT NULL,
    deleted boolean NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    result character varying(5),
    first_day date,
    last_day date,
    players text NOT NULL,
    date text NOT NULL,
    event text NOT NULL,
    last_fen text NOT NULL
);


--
-- Name: library_phases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_phases (
    owner_id bigint NOT NULL,
    phase integer NOT NULL,
    game_id bigint NOT NULL,
    positions text NOT NULL
);


--
-- Name: mistakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mistakes (
    profile_id bigint NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    fen text NOT NULL,
    solution text NOT NULL,
    themes text NOT NULL,
    played text,
    game character varying(16),
    due_at timestamp with time zone NOT NULL,
    state integer NOT NULL,
    stability double precision,
    difficulty double precision,
    reviewed_at timestamp with time zone
);


--
-- Name: player_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player_ratings (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at timestamp with time zone NOT NULL
);


--
-- Name: plays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plays (
    id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    guest_id bigint,
    version integer NOT NULL,
    state text NOT NULL,
    over boolean NOT NULL,
    due_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name character varying(40),
    local boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: profiles_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: profiles_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;


--
-- Name: puzzle_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_ratings (
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);


--
-- Name: puzzle_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_results (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    solved boolean NOT NULL,
    finished boolean NOT NULL,
    themes text NOT NULL,
    rating integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: rates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rates (
    key character varying(64) NOT NULL,
    full_at double precision NOT NULL
);


--
-- Name: reviewed_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviewed_moves (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    verdict text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash character varying(64) NOT NULL,
    profile_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: solved_exercises; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.solved_exercises (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    step character varying(64) NOT NULL,
    exercise character varying(16) NOT NULL,
    solved_at timestamp with time zone NOT NULL
);


--
-- Name: games id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);


--
-- Name: profiles id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.accounts (profile_id, name_key, password_hash, created_at) FROM stdin;
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0006
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, public_id, profile_id, source, variant, start_fen, moves, half_moves, white, black, color, level, result, reason, played_on, pdn, fingerprint, created_at, updated_at, deleted_at) FROM stdin;
6	42dksr4p5ebbt7	1	local	international	\N	31-27 19-23 36-31 20-24 35-30 24x35 33-28 16-21 28x19 14x23 27x16 23-28 32x23 18x29 34x23 12-18 23x12x21 13-18 31-26 15-20 41-36 8-12 37-31 18-22 40-34 10-15 42-37 22-27 21x32 12-17 26-21 17x26 47-42 20-25 46-41 25-30 34x25 4-10 32-27 35-40 44x35 2-8 35-30 9-13 38-33 13-18 43-38 11-17 37-32 26x37x46 16-11 46x19x35 11x2x13x22x11 6x17 38-32 1-7 39-34 35-13 34-29 13x31 36x27 15-20 25x14 10x19 27-21 17x26 45-40 3-8 50-44 8-12 48-43 7-11 42-38 11-17 29-24 19x30 32-27 30-35 27-22 17x28x39x48 38-32 48-43 49x38 12-18 32-28 18-23 28x19 5-10 38-32 10-15 19-13 15-20 13-9 20-25 40-34 25-30 34x25 35-40 44x35 26-31 32-27 31x22 9-3 22-27 3-26 27-32 26-3 32-38 3-21 38-43 21x49	111	Ученица	Ученица	\N	\N	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:12.505666+00	2026-12-25 13:25:14.235226+00	\N
1	ebzx4jqwtx3nrc	1	computer	international	\N	32-27 19-24 38-32 17-22 31-26 22x31 36x27 18-22 27x18 13x22 35-30 24x35 37-31 8-13 34-30 35x24 41-37 24-30 39-34 30x39x28 32x23 12-17 23-19 13x24 43-39 7-12 26-21 16x27x36 42-38 1-7 40-34 11-16 46-41 22-28 49-43 16-21 34-29 24x33x42x31 48-42 20-25 42-38 14-20 39-34 6-11 47-42 36x47 34-30 25x34 42-37 31x42x33 43-38 33x42 44-39 34x43 45-40 47-36 40-34 21-26 50-45 36-31 45-40 31-37 34-29 37-32 40-35 28-33 29x38x49 32-14 35-30 42-48 30-25 14-23 25x14 10x19 49-44 48-39 44x33 23-29 33x24x13 9x18	80	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:11.039791+00	2026-12-25 13:25:12.070242+00	\N
15	5qq7gmqy6tdck3	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	d8-c7 g1-a7 h6-g5	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:16.365125+00	2026-12-25 13:25:16.394436+00	\N
12	gyky8nc3e9t5bz	1	computer	russian	\N	a3-b4 d6-c5 b4:d6 e7:c5 b2-a3 c7-d6 c1-b2	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:16.143984+00	2026-12-25 13:25:16.405998+00	\N
11	vnph3gk6ex9uex	1	computer	russian	\N	a3-b4 b6-a5 g3-h4 a7-b6 c3-d4 a5:c3:e5 h2-g3 b6-a5 d2-c3 f6-g5 h4:f6:d4 d6-e5 d4:f6 g7:e5 e3-f4 e7-d6 g1-h2 b8-a7 f4-g5 h6:f4 b2-a3 f8-g7 a1-b2 d6-c5 c1-d2 e5-d4 g3:e5 d4:f6 a3-b4 c5:a3:c1:e3:g1 h2-g3 g1-d4 c3:e5 f6:d4 g3-h4 g7-f6 h4-g5 f6:h4 e1-f2 d4-c3 f2-e3 h4-g3 e3-d4 c3:e5	44	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:15.644596+00	2026-12-25 13:25:16.114025+00	\N
13	zceccj47cmbrvd	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	a1-h8 d8-c7	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:16.230918+00	2026-12-25 13:25:16.61142+00	\N
4	3v3cgbn9dn9uez	1	computer	international	\N	31-26 18-22 34-30 22-28 32x23 19x28 33x22 17x28	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:12.255967+00	2026-12-25 13:25:12.340148+00	\N
5	ufcv8ka9hhhkzb	1	computer	international	B:W31,32,33,K46:B17,18,19	19-24 33-28 17-22	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:12.372697+00	2026-12-25 13:25:12.398967+00	\N
2	z26jafta6gh2sg	1	computer	international	\N	32-27 18-22 27x18 12x23 38-32 20-24 31-27	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:12.106127+00	2026-12-25 13:25:12.423583+00	\N
3	3fft3wxpqzdf4n	1	computer	international	W:WK46,K47:BK1,K2	47-41 2-13	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:12.227579+00	2026-12-25 13:25:12.486494+00	\N
9	6zkdszt64yqfxg	1	local	international	\N	31-26 18-22 26-21 17x26	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:14.361059+00	2026-12-25 13:25:14.397726+00	\N
10	j6jyq598kuykxm	1	local	international	B:W31,32,33,K46:B17,18,19	17-22	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:14.426107+00	2026-12-25 13:25:14.424675+00	\N
7	d5ykchywhzqc4t	1	local	international	\N	33-28 20-25 31-27	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:14.261054+00	2026-12-25 13:25:14.439781+00	\N
8	9mczy48qzeu3bd	1	local	international	W:WK46,K47:BK1,K2	47-33	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:14.333885+00	2026-12-25 13:25:14.445006+00	\N
28	34mprxbgubb4rs	1	computer	international	\N	35-30 19-24 30x19 13x24	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:25:19.746483+00	2026-12-25 13:25:19.774987+00	2026-12-25 13:25:20.111277+00
16	unnk2b29h7gyve	1	local	russian	\N	g3-h4 b6-a5 c3-d4 a5-b4 a3:c5 d6:b4 d2-c3 b4:d2:f4 f2-e3 f4:d2 c1:e3 f6-e5 d4:f6 e7:g5 h4:f6 g7:e5 e1-f2 a7-b6 f2-g3 b6-c5 e3-d4 e5:c3 b2:d4:b6 c7:a5 g3-f4 d8-c7 f4-g5 h6:f4 g1-f2 f8-g7 h2-g3 f4:h2 f2-e3 c7-d6 a1-b2 b8-c7 b2-c3 d6-e5 e3-d4 h2-g1 d4:f6 g7:e5 c3-b4 a5:c3	44	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:25:16.63017+00	2026-12-25 13:25:17.191229+00	\N
14	tvxy44jpfbte9u	1	computer	russian	\N	e3-f4 f6-e5 c3-b4 b6-a5 f4-g5 a5:c3 b2:d4:f6 h6:f4	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:16.268502+00	2026-12-25 13:25:16.34318+00	\N
29	kfrskjhfxq2ax3	2	computer	brazilian	\N	c3-d4 h6-g5 g3-h4 g7-h6	4	other		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:20.162221+00	2026-12-25 13:25:20.202985+00	\N
19	8r8zzfhstq9xe3	1	local	russian	\N	e3-f4 b6-c5 c3-d4 c5:e3:g5	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:17.282442+00	2026-12-25 13:25:17.334403+00	\N
20	njrcpkjg5fjnpt	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:17.395019+00	2026-12-25 13:25:17.393798+00	\N
17	du2653cp7kmbqz	1	local	russian	\N	a3-b4 b6-c5 c3-d4	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:25:17.216526+00	2026-12-25 13:25:17.408482+00	\N
18	42qy3643bshgx7	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	a1-d4	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:25:17.261662+00	2026-12-25 13:25:17.413514+00	\N
21	pvgtxkzvpapn8z	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:18.762209+00	2026-12-25 13:25:18.760723+00	\N
22	5cyfb8dbt8px35	1	computer	russian	\N	c3-d4 d6-c5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:19.044944+00	2026-12-25 13:25:19.161481+00	\N
23	z9b3kp72azfqgv	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:25:19.456841+00	2026-12-25 13:25:19.456841+00	\N
24	kw697q2wq9uwpz	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:25:19.456841+00	2026-12-25 13:25:19.456841+00	\N
30	522yxxsthrc97m	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:25:20.404206+00	2026-12-25 13:25:20.404206+00	\N
25	3nvqjupx66xv9n	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:25:19.456841+00	2026-12-25 13:25:19.456841+00	\N
26	xt7wzuyugpybkd	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:25:19.456841+00	2026-12-25 13:25:19.456841+00	\N
27	aewttfmrfe66ea	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:25:19.718729+00	2026-12-25 13:25:19.726581+00	\N
31	v4egbq6aupfrhj	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:25:20.404206+00	2026-12-25 13:25:20.404206+00	\N
32	wp59vxmuchtvbs	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:25:20.404206+00	2026-12-25 13:25:20.404206+00	\N
33	g5977y3qs9vvmp	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:25:20.404206+00	2026-12-25 13:25:20.404206+00	\N
34	wnm84bcucfk7rq	4	computer	international	\N	32-28	1	waiting		white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:25:21.716849+00	2026-12-25 13:25:21.71549+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wb4,d4,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,c5
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKd4,Kc1:BKb8,Kd8
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W27,32,33,34,35,36,37,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,19,23,24
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK41,K46:BK1,K13
34	4	f	computer	international	\N	2026-12-25	2026-12-25	waiting			B:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W26,30,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,20,28
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W28,31,32,K46:B18,22,24
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,g5
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bb8,d8,g5
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:W:Bd8,h8,a7,c7,a5,e5,g3
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,e1,g1:Bb8,d8,f8,h8,a7,g7,b6,d6,f6,h6,c5
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKh8,Kc1:BKb8,Kc7
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W25,35,K49:B
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W27,28,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK33,K46:BK1,K2
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,19,20,22,26
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B18,19,22
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wf6,a3,g3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f4
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKa7,a1,c1:Bb8,c7,g5
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B2,3,4,5,7,11,12,15,17,18,26
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,14,15,16,17,18,20,24
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25	other			W:Wd4,h4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:W:Bh8,c7,e5,c3,Kg1
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA mJIyqq+0 Hp5Ewpdw UQGv7bEJ +wuQFKdD cTm+qhQk djkUIHGN
1	12	1	 djkUIHGN gLlLRsw2 8I2fd83b L00yi49Z K0l1rrOH 90EgX30o
1	11	1	 90EgX30o ZAtfDJEL UVzy7oCI k6Y4VOGo JTyQT4Ph NF36CpaA FX5jyJfZ lqFA5ywd +9UUbtGc
1	10	1	 +9UUbtGc 2om74YHx rRi4AEyw 0soZ44eP ExPpecz7 MDmZDTc0 py+jbs84 VzNkeYIb WYAyXYwy
1	9	1	 WYAyXYwy NgPYq5rQ KSPvEyRb Dluw98m+ eHz7aomj d5sSGryz phyASeU7 KXPw77Lu cFfpKYSa xBlumrNI 63T3sLL3
1	8	1	 63T3sLL3 nnn1sg6L owO2v5NN ZIZuSgvI RukZyg3w pmoq0Li3 cTupLRlR LuzB96lz Ypvk2/44 7zNBMlQ9 PSWgIaJU
1	7	1	 PSWgIaJU wdAiT/zG dnSNfgV7 uuaeb+Xb vEjA0gSi
1	6	1	 vEjA0gSi nSE5Cyfo OgJh4SVy 1oG87hkE 8E9TafQu +myYMVDW 8uXjfXA7 uATWvPyB ygoXPFFf Mh9U/ESb upHiTl9v W7pYwXgj jkEjJXAN RO6IVFtQ kiEJNRzf TJSU0j+R
1	5	1	 TJSU0j+R GPJHwxtt cpmpU0VG UNNA48nL nuUCVrWH F2EApA8G qUahPqkD f14OIWi1 fhUU4rt7 l/B7/OOK fKBGYVDE
1	4	1	 fKBGYVDE 0ZKqPHtb 2S8wjMur qLugFmQw
1	3	1	 qLugFmQw
1	13	2	 5MuCbtVG G4A+OQlA z98UCYl5 oz2isv+M ouSLl7Dc
1	12	2	 ouSLl7Dc Fz74Symy mKglyAvv brwxekhu
1	1	3	 m9koNy+k IQ8p55OK clORC8x0
1	13	4	 5MuCbtVG 4891JbBk +LLd9nQ3 7dzVlmcN 3xY8Uv5l G4OL/QdL k0KGfKZR
1	12	4	 k0KGfKZR Fex5YvJA gov++/J9
1	2	5	 UAoUwxFX vbpaFihG DKpZqj4O 12DU2CxY
1	13	6	 5MuCbtVG jyJbAtYs 66foAzt+ d5GdNVGR /jXhh7x0 P82KYaBj vuF6KbzC uW0G1yHy bQJ+AhbI IhHDU3ee
1	12	6	 IhHDU3ee Y8/m7RKl R2a2eKsD zuviPgKi jV4+8GA0
1	11	6	 jV4+8GA0 XA73qFr8 T4GUAt5Z tZhTtyc9 /IL5FUjN
1	10	6	 /IL5FUjN c49ZZjeX uCg9l1vz PJEnqEPM SmGBB3+v 4uVIN6ZI gEHzepDq +aQ8Ngl/ fMBb4ne4 BmfMfI8s 7iAN/1ci PM5hV+VI umyXGZ0d 0N471YuS 6wTghudv LjT5vogB
1	9	6	 LjT5vogB Lbn/T7E+ bJVb8xkx Yk77tfe/ XnitI5ZM 8LXdT8RA s+c71Apu js7Mq8Cb hVnZuV43 hQfMemZc YsdlYdFy bTC1MIei CjNM21N7 Dh5eQ4Dz EJTmEWrm mh18BcA9 YyHDekQx I1s2w/Pg cTOQBU/i
1	8	6	 cTOQBU/i CqAcimnY 2pjorAul
1	7	6	 2pjorAul fs8T51lU
1	6	6	 fs8T51lU e48Lsvv5 QZRxy71x SyMNCqt0 zxGYLb+2 +2iiqKcf yRHCqoOB 4Yf9qEKq
1	5	6	 4Yf9qEKq EPy4I/wu B6FKGumV WxjsDlvZ UBhnEoEt
1	4	6	 UBhnEoEt vDglYWfy lptohm7i bGbe3oNN dCjXDspC 2q+aC5dy md2P79tS 1zmmthfU hHJBGAAt VVF8USde +EJVi0+E Uz9fvo2w Aw41O0EK /YwYWKSm Ddc1Z3f8 jUhMKwKE VipDOFze
1	3	6	 VipDOFze PrAE6Uba o0wx45oH UOC2MvDf
1	2	6	 UOC2MvDf BQtAucv4 9wjHiDT+ c0q9MPCp Qje8CwMC zZP5ERnt xV9ptEbI AOt96ebl 5XBofmp1 hqoD5GHM HEx70ZJI 2gICBgZX zhOnJxLu yjoX8I2v LIRAPPsp nsRIFvb9 tYybjrEF
1	1	6	 tYybjrEF 7zYcLRGM g3A5iiNN lMsLPQKU matAcL+k DDw9WFwq u5drBOLY ncjrvVad KarmDFwy sWGc2s7z l35pmIYA 1WSsVTs1 AF5gQtyi
1	13	7	 5MuCbtVG Pmfbsn5m 1qYnF4y0 grAgIOmS
1	1	8	 m9koNy+k B6WbEcLg
1	13	9	 5MuCbtVG 4891JbBk +LLd9nQ3 E8nCcCu6 Gl01fHgF
1	2	10	 UAoUwxFX EFA+erbd
1	8	11	 mso9P7eq CN8exKCx Abumxix3 DvR3Hr1+ tW8G6tZC 9RDtnzZX pNyKS2DD
1	7	11	 pNyKS2DD sE6z7Yaj ay4aImHH gymbGLN5 otequB9V ecfsbg7Q
1	6	11	 ecfsbg7Q Nc9BPodY WW1V66mE Rq7H5rq5 3WFIp9Qz Pf19+IRZ feWyfatm MdFc0rkX gS04zQNg P4sJMbpZ
1	5	11	 P4sJMbpZ YwtSJmVR Ze3aV2Mi qETdp/16 Q0W8EM/L hWgk/KTY a9Y8GTYd bcpz/8u2 6MnwycTI Z0s6RRW/ 4YHWW7U5
1	3	11	 4YHWW7U5 e2fppvqO 0z8BA4Vj deeRGspn hh2/xKTx crudqzB1 x7QzC1ms 0jNfaTxx LhjAqZTZ
1	2	11	 LhjAqZTZ QpsFASJS xsTpKz6g ln27f5On IiVR5IhP bGCh/f8M hgADwbaU
1	8	12	 mso9P7eq CN8exKCx /F1SS1X2 JvtmCQrh
1	7	12	 JvtmCQrh s50rK6UH r/3l+tE8 TwjVNzh7 3a9simH2
1	1	13	 4YWK85P0 H/XLd+cs +9wu+R+l
1	8	14	 mso9P7eq C46T8zLD nxVqsrlU Jn1CBaHT fMmtT1xH ZZdPIlHN 0/PCG9Y/
1	7	14	 0/PCG9Y/ /QrT1QMr Bagjc41N
1	6	14	 Bagjc41N
1	2	15	 irhsGrpS VZmQHnR/ +IveYkcK DWN/RwA5
1	8	16	 mso9P7eq eUtjBYD9 3tqPG08/ c87FrqYq +n0HlMCH fGGmHoEM
1	7	16	 fGGmHoEM TL/PQnrF DkDB5MPW 9Ty5JNKw
1	6	16	 9Ty5JNKw MoA/67oL iyaUf97n OhzNCJj9 PLS5zT15 Ug0vJ0f5
1	5	16	 Ug0vJ0f5 KjWfP5GG lXXo22Vf ywZaIp8c
1	4	16	 ywZaIp8c lNfLdyf2 z4lOFrAQ ZJWVPFz/ s9uQsnSV su+wgntC BYyXfGMQ +LbR4X4o
1	3	16	 +LbR4X4o 6Zgk4XxA X4KOL8Ua yElg14oH 1VRa/K8t L0XRKbA7 Rgfbo6dO FZh/U3Hl CoFCvkO9 ujocmiO1
1	2	16	 ujocmiO1 YGtWykep YyEm7DsU XDIgJJ3G CzGMTQ3I sZdfLMmb iCUrB1AD BeuMHk2c WwIuz8B3 +wEiJ/ht EEZPVl/6 Y7GGcbci +ythHjjT
1	1	16	 +ythHjjT
1	8	17	 mso9P7eq CN8exKCx j0mgy0ZH 7ip8kvwd
1	8	19	 mso9P7eq C46T8zLD 2N1pQyrR 3wmgekRr xq3cSXV7
1	7	19	 xq3cSXV7
1	8	22	 mso9P7eq hmVgv2M9 x8BjAENT
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
1	13	28	 5MuCbtVG DM1/zqFw rqPvs/CQ /3Oijy4r k8zEzguw
1	12	28	 k8zEzguw
2	8	29	 mso9P7eq hmVgv2M9 c2EKqjhm 1v31h17b dh8wwPYg
1	1	18	 4YWK85P0 9Fw4JzVV
1	5	21	 RTKtxaPL owGT1X6g
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
4	13	34	 5MuCbtVG pCe0+9Qp
1	2	20	 irhsGrpS NyG/FqHk
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:35:15.602881+00	1	0.212	6.4133	2026-12-25 13:25:15.602881+00
1	azsg73kv	international	W:WK1,K28,48:B31,K34,40	28-23 34x7 1x12x45	two-for-one	\N	\N	2026-12-25 13:35:15.622089+00	1	0.212	6.4133	2026-12-25 13:25:15.622089+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:35:18.723029+00	1	0.212	6.4133	2026-12-25 13:25:18.723029+00
1	36vqpkg5	russian	W:Wf4,h4,a3,e3,b2,d2,h2,a1,c1,e1:Bb8,f8,h8,a7,c7,e7,g7,d6,h6,c5	e3-d4 c5:e3:g5 h4:f6:d8:a5	shot breakthrough	\N	\N	2026-12-25 13:35:18.739475+00	1	0.212	6.4133	2026-12-25 13:25:18.739475+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	pvgtxkzvpapn8z	2026-12-25 13:25:19.020679+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	776.1206666417011	188.13230250511666	0.06000464426033285	2026-12-25 13:25:15.622089+00
1	russian	737.8910469288763	192.50870698760616	0.060005164635982655	2026-12-25 13:25:18.739475+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
ebzx4jqwtx3nrc	1	\N	81	{"format":1,"id":"ebzx4jqwtx3nrc","version":81,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","19-24","38-32","17-22","31-26","22x31","36x27","18-22","27x18","13x22","35-30","24x35","37-31","8-13","34-30","35x24","41-37","24-30","39-34","30x39x28","32x23","12-17","23-19","13x24","43-39","7-12","26-21","16x27x36","42-38","1-7","40-34","11-16","46-41","22-28","49-43","16-21","34-29","24x33x42x31","48-42","20-25","42-38","14-20","39-34","6-11","47-42","36x47","34-30","25x34","42-37","31x42x33","43-38","33x42","44-39","34x43","45-40","47-36","40-34","21-26","50-45","36-31","45-40","31-37","34-29","37-32","40-35","28-33","29x38x49","32-14","35-30","42-48","30-25","14-23","25x14","10x19","49-44","48-39","44x33","23-29","33x24x13","9x18"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:12.070242+00
3v3cgbn9dn9uez	1	\N	9	{"format":1,"id":"3v3cgbn9dn9uez","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","18-22","34-30","22-28","32x23","19x28","33x22","17x28"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:12.340148+00
xhucjy7hpm3zbn	1	\N	1	{"format":1,"id":"xhucjy7hpm3zbn","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:12.360743+00
ufcv8ka9hhhkzb	1	\N	4	{"format":1,"id":"ufcv8ka9hhhkzb","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["19-24","33-28","17-22"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:12.398967+00
z26jafta6gh2sg	1	\N	9	{"format":1,"id":"z26jafta6gh2sg","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","18-22","27x18","12x23","38-32","20-24","31-27"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:12.423583+00
3fft3wxpqzdf4n	1	\N	4	{"format":1,"id":"3fft3wxpqzdf4n","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["47-41","2-13"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:12.486494+00
j6jyq598kuykxm	1	\N	2	{"format":1,"id":"j6jyq598kuykxm","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["17-22"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:14.424675+00
9mczy48qzeu3bd	1	\N	3	{"format":1,"id":"9mczy48qzeu3bd","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["47-33"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:14.445006+00
6zkdszt64yqfxg	1	\N	5	{"format":1,"id":"6zkdszt64yqfxg","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","18-22","26-21","17x26"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:14.397726+00
tvxy44jpfbte9u	1	\N	9	{"format":1,"id":"tvxy44jpfbte9u","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e3-f4","f6-e5","c3-b4","b6-a5","f4-g5","a5:c3","b2:d4:f6","h6:f4"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:16.34318+00
fayejq75h8udx4	1	\N	1	{"format":1,"id":"fayejq75h8udx4","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:16.351387+00
5qq7gmqy6tdck3	1	\N	4	{"format":1,"id":"5qq7gmqy6tdck3","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["d8-c7","g1-a7","h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:16.394436+00
gyky8nc3e9t5bz	1	\N	9	{"format":1,"id":"gyky8nc3e9t5bz","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","d6-c5","b4:d6","e7:c5","b2-a3","c7-d6","c1-b2"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:16.405998+00
zceccj47cmbrvd	1	\N	4	{"format":1,"id":"zceccj47cmbrvd","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a1-h8","d8-c7"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:16.61142+00
8r8zzfhstq9xe3	1	\N	5	{"format":1,"id":"8r8zzfhstq9xe3","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-f4","b6-c5","c3-d4","c5:e3:g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:17.334403+00
njrcpkjg5fjnpt	1	\N	2	{"format":1,"id":"njrcpkjg5fjnpt","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:17.393798+00
unnk2b29h7gyve	1	\N	45	{"format":1,"id":"unnk2b29h7gyve","version":45,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-h4","b6-a5","c3-d4","a5-b4","a3:c5","d6:b4","d2-c3","b4:d2:f4","f2-e3","f4:d2","c1:e3","f6-e5","d4:f6","e7:g5","h4:f6","g7:e5","e1-f2","a7-b6","f2-g3","b6-c5","e3-d4","e5:c3","b2:d4:b6","c7:a5","g3-f4","d8-c7","f4-g5","h6:f4","g1-f2","f8-g7","h2-g3","f4:h2","f2-e3","c7-d6","a1-b2","b8-c7","b2-c3","d6-e5","e3-d4","h2-g1","d4:f6","g7:e5","c3-b4","a5:c3"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:17.191229+00
5cyfb8dbt8px35	1	\N	4	{"format":1,"id":"5cyfb8dbt8px35","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","d6-c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:25:19.161481+00
dra2vkd22ah9ed	1	\N	1	{"format":1,"id":"dra2vkd22ah9ed","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:17.354404+00
42qy3643bshgx7	1	\N	3	{"format":1,"id":"42qy3643bshgx7","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a1-d4"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:17.413514+00
34mprxbgubb4rs	1	\N	6	{"format":1,"id":"34mprxbgubb4rs","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","19-24","30x19","13x24"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:19.774987+00
kfrskjhfxq2ax3	2	\N	5	{"format":1,"id":"kfrskjhfxq2ax3","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":"other"}},"moves":["c3-d4","h6-g5","g3-h4","g7-h6"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:20.202985+00
42dksr4p5ebbt7	1	\N	112	{"format":1,"id":"42dksr4p5ebbt7","version":112,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-27","19-23","36-31","20-24","35-30","24x35","33-28","16-21","28x19","14x23","27x16","23-28","32x23","18x29","34x23","12-18","23x12x21","13-18","31-26","15-20","41-36","8-12","37-31","18-22","40-34","10-15","42-37","22-27","21x32","12-17","26-21","17x26","47-42","20-25","46-41","25-30","34x25","4-10","32-27","35-40","44x35","2-8","35-30","9-13","38-33","13-18","43-38","11-17","37-32","26x37x46","16-11","46x19x35","11x2x13x22x11","6x17","38-32","1-7","39-34","35-13","34-29","13x31","36x27","15-20","25x14","10x19","27-21","17x26","45-40","3-8","50-44","8-12","48-43","7-11","42-38","11-17","29-24","19x30","32-27","30-35","27-22","17x28x39x48","38-32","48-43","49x38","12-18","32-28","18-23","28x19","5-10","38-32","10-15","19-13","15-20","13-9","20-25","40-34","25-30","34x25","35-40","44x35","26-31","32-27","31x22","9-3","22-27","3-26","27-32","26-3","32-38","3-21","38-43","21x49"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:14.235226+00
rvje6px6nzvfaf	1	\N	1	{"format":1,"id":"rvje6px6nzvfaf","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:25:14.406223+00
d5ykchywhzqc4t	1	\N	5	{"format":1,"id":"d5ykchywhzqc4t","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["33-28","20-25","31-27"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:14.439781+00
vnph3gk6ex9uex	1	\N	45	{"format":1,"id":"vnph3gk6ex9uex","version":45,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-a5","g3-h4","a7-b6","c3-d4","a5:c3:e5","h2-g3","b6-a5","d2-c3","f6-g5","h4:f6:d4","d6-e5","d4:f6","g7:e5","e3-f4","e7-d6","g1-h2","b8-a7","f4-g5","h6:f4","b2-a3","f8-g7","a1-b2","d6-c5","c1-d2","e5-d4","g3:e5","d4:f6","a3-b4","c5:a3:c1:e3:g1","h2-g3","g1-d4","c3:e5","f6:d4","g3-h4","g7-f6","h4-g5","f6:h4","e1-f2","d4-c3","f2-e3","h4-g3","e3-d4","c3:e5"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:16.114025+00
pvgtxkzvpapn8z	1	\N	3	{"format":1,"id":"pvgtxkzvpapn8z","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:25:19.017934+00
wnm84bcucfk7rq	4	\N	2	{"format":1,"id":"wnm84bcucfk7rq","version":2,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":4,"name":"waiting"}},"moves":["32-28"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:25:26.71549+00	2026-12-25 13:25:21.71549+00
du2653cp7kmbqz	1	\N	5	{"format":1,"id":"du2653cp7kmbqz","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-c5","c3-d4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:25:17.408482+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	t	2026-12-25 13:25:10.170778+00
2	other	t	2026-12-25 13:25:11.000107+00
3	newcomer	t	2026-12-25 13:25:11.01215+00
4	waiting	t	2026-12-25 13:25:20.416828+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:25:15.560053+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:25:15.588043+00
1	international	kua2mh54	f	f	two-for-one	887	2026-12-25 13:25:15.602881+00
1	international	azsg73kv	f	f	two-for-one	776	2026-12-25 13:25:15.622089+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:25:18.688927+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:25:18.710495+00
1	russian	qgj77gco	f	f	two-for-one	854	2026-12-25 13:25:18.723029+00
1	russian	36vqpkg5	f	f	shot breakthrough	738	2026-12-25 13:25:18.739475+00
\.


--
-- Data for Name: rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rates (key, full_at) FROM stdin;
\.


--
-- Data for Name: reviewed_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviewed_moves (game_id, number, verdict) FROM stdin;
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"32-27","best":"32-27","refutation":[],"better":["32-27","18-23","34-29","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	2	{"version":1,"variant":"international","fen":"B:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"18-22","best":"18-22","refutation":[],"better":["18-22","27x18","12x23","34-29"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	3	{"version":1,"variant":"international","fen":"W:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,22","grade":"forced","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"27x18","best":"27x18","refutation":[],"better":["27x18","12x23","33-28","23x32"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	4	{"version":1,"variant":"international","fen":"B:W18,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20","grade":"best","chances_before":0.5047,"chances_after":0.5047,"punished":false,"shot":null,"clear":false,"decided":false,"move":"12x23","best":"12x23","refutation":[],"better":["12x23","34-29","23x34","39x30"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	5	{"version":1,"variant":"international","fen":"W:W31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,19,20,23","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"38-32","best":"38-32","refutation":[],"better":["38-32","7-12","34-30","12-18"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W31,32,33,34,35,36,37,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,19,20,23","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20-24","best":"20-24","refutation":[],"better":["20-24","43-38","13-18","49-43"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	7	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,19,23,24","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-27","best":"31-27","refutation":[],"better":["31-27","7-12","34-29","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-27","best":"31-27","refutation":[],"better":["31-27","17-21","33-28","11-17"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	2	{"version":1,"variant":"international","fen":"B:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5094,"chances_after":0.5094,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-23","best":"19-23","refutation":[],"better":["19-23","33-28","17-21","28x19"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	3	{"version":1,"variant":"international","fen":"W:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"best","chances_before":0.4906,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"36-31","best":"36-31","refutation":[],"better":["36-31","17-21","31-26","14-19"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	4	{"version":1,"variant":"international","fen":"B:W27,31,32,33,34,35,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"good","chances_before":0.5094,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20-24","best":"17-21","refutation":[],"better":["17-21","31-26","14-19","26x17"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 17-21.","ru":"Сильнее 17-21."}}
6	5	{"version":1,"variant":"international","fen":"W:W27,31,32,33,34,35,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,23,24","grade":"blunder","chances_before":0.5,"chances_after":0.1597,"punished":true,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"34-29","refutation":["24x35"],"better":["34-29","23x34","40x29x20","15x24"],"themes":["hanging"],"text":{"en":"Hanging piece: Black takes one man with 24x35.","ru":"Шашка под боем: чёрные бьют 24x35 и забирают одну шашку."},"advice":{"en":"Better is 34-29.","ru":"Сильнее 34-29."}}
6	6	{"version":1,"variant":"international","fen":"B:W27,30,31,32,33,34,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,23,24","grade":"forced","chances_before":0.8377,"chances_after":0.8377,"punished":false,"shot":null,"clear":false,"decided":false,"move":"24x35","best":"24x35","refutation":[],"better":["24x35","41-36","14-19","31-26"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
6	7	{"version":1,"variant":"international","fen":"W:W27,31,32,33,34,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,23,35","grade":"best","chances_before":0.1623,"chances_after":0.1623,"punished":false,"shot":null,"clear":false,"decided":false,"move":"33-28","best":"33-28","refutation":[],"better":["33-28","17-21","28x19","14x23"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	8	{"version":1,"variant":"international","fen":"B:W27,28,31,32,34,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,23,35","grade":"blunder","chances_before":0.8477,"chances_after":0.5047,"punished":true,"shot":null,"clear":false,"decided":false,"move":"16-21","best":"14-19","refutation":["27x16"],"better":["14-19","41-36","17-22","28x17","12x21"],"themes":["hanging"],"text":{"en":"Hanging piece: White takes one man with 27x16.","ru":"Шашка под боем: белые бьют 27x16 и забирают одну шашку."},"advice":{"en":"Better is 14-19.","ru":"Сильнее 14-19."}}
6	9	{"version":1,"variant":"international","fen":"W:W27,28,31,32,34,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,21,23,35","grade":"good","chances_before":0.5,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"28x19","best":"27x16","refutation":[],"better":["27x16","14-19","39-33","10-14"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 27x16.","ru":"Сильнее 27x16."}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5,"chances_after":0.4426,"punished":false,"shot":null,"clear":false,"decided":false,"move":"a3-b4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
12	2	{"version":1,"variant":"russian","fen":"B:Wb4,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"mistake","chances_before":0.5511,"chances_after":0.3806,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6-c5","best":"b6-a5","refutation":["b4:d6","c7:e5","c3-b4"],"better":["b6-a5","b2-a3","a7-b6","a1-b2"],"themes":[],"text":{"en":"After b4:d6 c7:e5 White has the better position.","ru":"После b4:d6 c7:e5 позиция у белых лучше."},"advice":{"en":"Better is b6-a5.","ru":"Сильнее b6-a5."}}
12	3	{"version":1,"variant":"russian","fen":"W:Wb4,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5","grade":"forced","chances_before":0.6073,"chances_after":0.6073,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b4:d6","best":"b4:d6","refutation":[],"better":["b4:d6","e7:c5","b2-a3","c7-d6"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	4	{"version":1,"variant":"russian","fen":"B:Wd6,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6","grade":"good","chances_before":0.3866,"chances_after":0.3685,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e7:c5","best":"c7:e5","refutation":[],"better":["c7:e5","c3-b4","f6-g5","g3-f4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c7:e5.","ru":"Сильнее c7:e5."}}
12	5	{"version":1,"variant":"russian","fen":"W:Wc3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,f6,h6,c5","grade":"best","chances_before":0.6315,"chances_after":0.6315,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b2-a3","best":"b2-a3","refutation":[],"better":["b2-a3","c7-d6","c3-b4","b6-a5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wa3,c3,e3,g3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,f6,h6,c5","grade":"best","chances_before":0.3806,"chances_after":0.3806,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c7-d6","best":"c7-d6","refutation":[],"better":["c7-d6","c3-b4","b6-a5","c1-b2"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	7	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,g7,b6,d6,f6,h6,c5","grade":"good","chances_before":0.6134,"chances_after":0.5826,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c1-b2","best":"c3-b4","refutation":[],"better":["c3-b4","b6-a5","c1-b2","a5:c3"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-b4.","ru":"Сильнее c3-b4."}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5256,"chances_after":0.4872,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-h4","best":"c3-d4","refutation":[],"better":["c3-d4","f6-g5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
16	2	{"version":1,"variant":"russian","fen":"B:Wh4,a3,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5064,"chances_after":0.5064,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-a5","best":"b6-a5","refutation":[],"better":["b6-a5","h2-g3","a7-b6","e3-f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	3	{"version":1,"variant":"russian","fen":"W:Wh4,a3,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","f6-g5","h4:f6","g7:e5:c3"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	4	{"version":1,"variant":"russian","fen":"B:Wd4,h4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"blunder","chances_before":0.5,"chances_after":0.0884,"punished":true,"shot":null,"clear":false,"decided":false,"move":"a5-b4","best":"f6-g5","refutation":["a3:c5","d6:b4","d4-e5","f6:d4","e3:c5:a3"],"better":["f6-g5","h4:f6","g7:e5:c3","b2:d4"],"themes":["two-for-one"],"text":{"en":"Two for one: after a3:c5 d6:b4, White gives up one man with d4-e5, you must capture, and White takes two.","ru":"Одна за две: после a3:c5 d6:b4 белые отдают одну шашку ходом d4-e5, вы обязаны бить, и белые забирают две."},"advice":{"en":"Better is f6-g5.","ru":"Сильнее f6-g5."}}
16	5	{"version":1,"variant":"russian","fen":"W:Wd4,h4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,b4","grade":"forced","chances_before":0.9116,"chances_after":0.9116,"punished":false,"shot":null,"clear":false,"decided":false,"move":"a3:c5","best":"a3:c5","refutation":[],"better":["a3:c5","d6:b4","d4-e5","f6:d4"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
16	6	{"version":1,"variant":"russian","fen":"B:Wc5,d4,h4,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6","grade":"forced","chances_before":0.0884,"chances_after":0.0884,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6:b4","best":"d6:b4","refutation":[],"better":["d6:b4","d4-e5","f6:d4","e3:c5:a3"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
16	7	{"version":1,"variant":"russian","fen":"W:Wd4,h4,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,f6,h6,b4","grade":"blunder","chances_before":0.9214,"chances_after":0.0064,"punished":true,"shot":"missed","clear":true,"decided":false,"move":"d2-c3","best":"d4-e5","refutation":["b4:d2:f4"],"better":["d4-e5","f6:d4","e3:c5:a3"],"themes":["hanging"],"text":{"en":"Hanging piece: Black takes two men with b4:d2:f4. You also missed the chance to win one man.","ru":"Шашка под боем: чёрные бьют b4:d2:f4 и забирают две шашки. К тому же вы упустили возможность выиграть одну шашку."},"advice":{"en":"Better is d4-e5. Two for one: you give up one man with d4-e5, Black must capture, and you take two.","ru":"Сильнее d4-e5. Одна за две: вы отдаёте одну шашку ходом d4-e5, чёрные обязаны бить, и вы забираете две."}}
16	8	{"version":1,"variant":"russian","fen":"B:Wd4,h4,c3,e3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,f6,h6,b4","grade":"forced","chances_before":0.9952,"chances_after":0.9952,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b4:d2:f4","best":"b4:d2:f4","refutation":[],"better":["b4:d2:f4","f2-g3","e7-d6","g3:e5"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
28	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5424,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-24","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
28	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"forced","chances_before":0.5141,"chances_after":0.5141,"punished":false,"shot":null,"clear":false,"decided":false,"move":"30x19","best":"30x19","refutation":[],"better":["30x19","14x23","33-28","9-14"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
28	4	{"version":1,"variant":"international","fen":"B:W19,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"13x24","best":"13x24","refutation":[],"better":["13x24","40-35","8-13","32-28"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (token_hash, profile_id, seen_at) FROM stdin;
\.


--
-- Data for Name: solved_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.solved_exercises (profile_id, variant, step, exercise, solved_at) FROM stdin;
1	international	board	9157ffd4	2026-12-25 13:25:15.498291+00
1	international	board	c19adc3b	2026-12-25 13:25:15.503689+00
1	international	board	c05f49e8	2026-12-25 13:25:15.508183+00
1	international	two-for-one	e26dc650	2026-12-25 13:25:15.523569+00
1	russian	board	608d2277	2026-12-25 13:25:18.643637+00
1	russian	board	fd9ee042	2026-12-25 13:25:18.647812+00
1	russian	board	9269d812	2026-12-25 13:25:18.651664+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:25:18.664959+00
\.


--
-- Name: games_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_id_seq', 34, true);


--
-- Name: profiles_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.profiles_id_seq', 4, true);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (profile_id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: library_entries library_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_pkey PRIMARY KEY (game_id);


--
-- Name: library_phases library_phases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_pkey PRIMARY KEY (owner_id, phase, game_id);


--
-- Name: mistakes mistakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (profile_id, puzzle_id);


--
-- Name: player_ratings player_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_pkey PRIMARY KEY (profile_id, variant);


--
-- Name: plays plays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);


--
-- Name: puzzle_ratings puzzle_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (variant, puzzle_id);


--
-- Name: puzzle_results puzzle_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_pkey PRIMARY KEY (profile_id, variant, puzzle_id);


--
-- Name: rates rates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (key);


--
-- Name: reviewed_moves reviewed_moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_pkey PRIMARY KEY (game_id, number);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: solved_exercises solved_exercises_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_pkey PRIMARY KEY (profile_id, variant, step, exercise);


--
-- Name: ix_accounts_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_accounts_name_key ON public.accounts USING btree (name_key);


--
-- Name: ix_games_deleted_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_deleted_at ON public.games USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);


--
-- Name: ix_games_fingerprint; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_fingerprint ON public.games USING btree (profile_id, fingerprint);


--
-- Name: ix_games_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_profile_id ON public.games USING btree (profile_id, id);


--
-- Name: ix_games_public_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_public_id ON public.games USING btree (public_id, profile_id);


--
-- Name: ix_library_entries_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_entries_profile_id ON public.library_entries USING btree (profile_id, game_id);


--
-- Name: ix_library_phases_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_phases_game_id ON public.library_phases USING btree (game_id);


--
-- Name: ix_mistakes_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mistakes_due_at ON public.mistakes USING btree (profile_id, due_at);


--
-- Name: ix_plays_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_due_at ON public.plays USING btree (due_at);


--
-- Name: ix_plays_guest_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_guest_id ON public.plays USING btree (guest_id);


--
-- Name: ix_plays_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_profile_id ON public.plays USING btree (profile_id);


--
-- Name: ix_profiles_local; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_profiles_local ON public.profiles USING btree (local);


--
-- Name: ix_sessions_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_sessions_profile_id ON public.sessions USING btree (profile_id);


--
-- Name: accounts accounts_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: games games_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_phases library_phases_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: mistakes mistakes_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: player_ratings player_ratings_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: plays plays_guest_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.profiles(id) ON DELETE SET NULL;


--
-- Name: plays plays_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: puzzle_results puzzle_results_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: reviewed_moves reviewed_moves_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: solved_exercises solved_exercises_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


