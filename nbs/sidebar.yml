website:
  sidebar:
    contents:
      - index.ipynb
      - section: "Tutorials"
        contents:
          - tutorials/1_your_own_table.ipynb
          - tutorials/2_your_own_axis.ipynb
          - tutorials/3_an_issue_over_time.ipynb
          - tutorials/4_polarization.ipynb
          - tutorials/5_legislators.ipynb
          - tutorials/6_parlamint.ipynb
          - tutorials/7_the_first_component.ipynb
      - advice.ipynb
      - paper.ipynb
      - section: "1. Corpora"
        contents:
          - 01_corpora.ipynb
          - 01h_real_downloads.ipynb
          - 00g_speech_table.ipynb
          - 00h_calendars.ipynb
          - 00i_renaming.ipynb
          - 00k_adding_facts.ipynb
          - 00l_presets.ipynb
          - 00m_filters.ipynb
          - 01g_converting.ipynb
          - 03h_describing.ipynb
          - 01b_simulation.ipynb
          - 01a_simulated_vocabulary.ipynb
      - section: "Corpus formats"
        contents:
          - 00j_formats/00_reader.ipynb
          - 00j_formats/01_xml.ipynb
          - 00j_formats/02_party_names.ipynb
          - 00j_formats/03_ourcommons.ipynb
          - 00j_formats/04_lipad.ipynb
          - 00j_formats/05_political_mashup.ipynb
          - 00j_formats/06_theyworkforyou.ipynb
          - 00j_formats/07_stanford.ipynb
          - 00j_formats/08_govinfo.ipynb
          - 00j_formats/09_parlamint_people.ipynb
          - 00j_formats/10_parlamint.ipynb
          - 00j_formats/11_parlspeech.ipynb
          - 00j_formats/12_recognising.ipynb
      - section: "2. Preprocessing"
        contents:
          - 02_preprocessing.ipynb
          - 01c_selection.ipynb
          - 01d_words.ipynb
          - 01e_phrases.ipynb
      - section: "3. The model"
        contents:
          - 03_model.ipynb
          - 02a_periods.ipynb
          - 02b_actors.ipynb
          - 02e_training.ipynb
          - 02f_gensim_trainer.ipynb
          - 02h_fast_trainer.ipynb
          - 02g_vector_instructions.ipynb
          - 02i_embeddings.ipynb
          - 02d_checkpoints.ipynb
      - section: "4. Unguided scaling"
        contents:
          - 04_unguided_scaling.ipynb
          - 03a_government.ipynb
          - 03e_orientation.ipynb
          - 03g_positions.ipynb
          - 05c_diagnostics.ipynb
          - 04a_other_vectors.ipynb
      - section: "5. Guided scaling"
        contents:
          - 05_guided_scaling.ipynb
          - 04b_lexicons.ipynb
          - 05a_anchored_scaling.ipynb
          - 05b_confined_scaling.ipynb
          - 05d_scale.ipynb
      - section: "6. Validation"
        contents:
          - 06_validation.ipynb
          - 05e_matching.ipynb
          - 06a_gold_files.ipynb
          - 06b_voteview.ipynb
          - 06c_chapel_hill.ipynb
          - 06d_manifestos.ipynb
          - 06e_wordfish.ipynb
          - 06f_wordscores.ipynb
          - 06g_comparison.ipynb
          - 06h_word_benchmarks.ipynb
          - 06i_sensitivity.ipynb
          - 06k_legislators.ipynb
          - 06l_real_data.ipynb
      - section: "Intervals"
        contents:
          - 02c_resampling.ipynb
          - 02k_replicates.ipynb
          - 03f_intervals.ipynb
          - 06j_coverage.ipynb
      - section: "7. Applications"
        contents:
          - 07_applications.ipynb
          - 07a_distances.ipynb
          - 07b_corrected_polarization.ipynb
          - 07c_polarization.ipynb
      - section: "Figures and the report"
        contents:
          - 08_report.ipynb
          - 03d_position_figures.ipynb
          - 03b_figure_style.ipynb
          - 03c_labels.ipynb
          - 07d_hover_map.ipynb
          - 07e_methods_paragraph.ipynb
          - 07f_report_page.ipynb
      - section: "Speed"
        contents:
          - 08c_benchmark.ipynb
          - 08e_reading_speed.ipynb
          - 08f_large_corpora.ipynb
          - 08b_contenders.ipynb
          - 08a_growing_corpus.ipynb
          - 02j_parallel.ipynb
          - 08d_cluster.ipynb
      - section: "The command line"
        contents:
          - 09b_command_line.ipynb
          - 09a_flags.ipynb
          - 09_commands.ipynb
      - section: "Foundations"
        contents:
          - 00_messages.ipynb
          - 00a_output.ipynb
          - 00b_testing.ipynb
          - 00c_files.ipynb
          - 00d_packaged_tables.ipynb
          - 00e_columns.ipynb
          - 00f_tables.ipynb
          - 00n_sources.ipynb
          - 01f_storage.ipynb
          - 09c_example.ipynb
          - 10_public_names.ipynb
          - 10a_site.ipynb
      - reference.ipynb
      - contributing.ipynb
      - release/promises.ipynb
